import { word } from "../../words";

async function importFiles(files: File[]): Promise<void> {
  if (files.length > 0) await (await import("./importer")).importFiles(files);
}

function importButton(): HTMLElement[] {
  const picker = Object.assign(document.createElement("input"), {
    type: "file",
    accept: ".json",
    multiple: true,
    hidden: true,
  });
  picker.addEventListener("change", (event) => {
    event.stopPropagation();
    void importFiles([...(picker.files ?? [])]);
    picker.value = "";
  });
  const button = Object.assign(document.createElement("button"), { type: "button", className: "gg-import-button" });
  const icon = Object.assign(document.createElement("i"), { className: "fa-solid fa-file-import", inert: true });
  button.append(icon, word("import.button"));
  button.dataset.tooltipText = word("import.hint");
  button.addEventListener("click", (event) => event.detail > 1 || picker.click());
  return [button, picker];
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
    if (Actor.canUserCreate(game.user) && !element.querySelector(".gg-import-button"))
      element.querySelector(".directory-footer")?.append(...importButton());
  });
}
