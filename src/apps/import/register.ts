import { word } from "../../words";

async function importFiles(files: File[]): Promise<void> {
  if (files.length > 0) await (await import("./importer")).importFiles(files);
}

export function pickActorFiles(): void {
  const picker = Object.assign(document.createElement("input"), { type: "file", accept: ".json", multiple: true });
  picker.addEventListener("change", () => void importFiles([...(picker.files ?? [])]));
  picker.click();
}

/** Listens first, so that the directory's own handlers see only what is not a file. */
function takeDrops(directory: HTMLElement): void {
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    const listener = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      directory.dataset.ggDrop = type === "dragover" ? word("import.drop") : "";
      if (type === "drop") void importFiles([...event.dataTransfer.files]);
    };
    directory.addEventListener(type, listener, { capture: true });
  }
}

export function registerImport(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => {
    if (element.dataset.ggDrop === undefined) takeDrops(element);
    element.dataset.ggDrop = "";
  });
}
