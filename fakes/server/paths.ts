function split(path: string): [string, string] {
  const parts = path.split("/");
  const file = parts.pop() ?? "";
  return [parts.join("/"), file];
}

export function backupPath(savePath: string, index: number): string {
  const [folder, file] = split(savePath);
  return `${folder}/.${file}.bk${index}`;
}

export function characterDataPath(path: string): string {
  const [name, backup] = path.split(".save");
  return `${name}_CharacterData.xml${backup}`;
}
