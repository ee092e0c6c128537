/** Hands the visitor a file. The browser itself replaces characters that a file name cannot hold. */
export function download(name: string, content: BlobPart) {
  const link = document.createElement("a");
  // With a text type, some browsers add ".txt" to the name.
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
