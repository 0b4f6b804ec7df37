export interface Board {
  zones: { id: string; name: string }[];
}
