// Files that come to the page, and text that leaves it as a file.

export function save(name: string, type: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
}

/** The whole window takes a drop: a near miss would otherwise leave the page for the file. */
export function acceptDrops(onDrop: (file: File | undefined) => void, signal: AbortSignal): void {
  const carriesFile = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => carriesFile(event) && event.preventDefault(), { signal });
  addEventListener(
    "drop",
    (event) => {
      if (!carriesFile(event)) return;
      event.preventDefault();
      onDrop(event.dataTransfer?.files[0]);
    },
    { signal },
  );
}
