// Files that come to the page, and those that leave it.

export function save(name: string, type: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
}

export function saveWord(name: string, bytes: number[]): undefined {
  save(
    name,
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    new Uint8Array(bytes),
  );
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
