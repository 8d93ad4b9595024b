// Unpacks one of the build's uncompressed zips into Emscripten's filesystem, far faster than Python would.

const LOCAL_HEADER = { signature: 0x04034b50, size: 18, nameLength: 26, length: 30 };

// Returns the paths written.
export function unzipInto(filesystem, folder, buffer) {
  const view = new DataView(buffer);
  const names = new TextDecoder();
  const paths = [];
  for (let at = 0; view.getUint32(at, true) === LOCAL_HEADER.signature; ) {
    const nameStart = at + LOCAL_HEADER.length;
    const start = nameStart + view.getUint16(at + LOCAL_HEADER.nameLength, true);
    at = start + view.getUint32(at + LOCAL_HEADER.size, true);
    const path = `${folder}/${names.decode(buffer.slice(nameStart, start))}`;
    filesystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    filesystem.writeFile(path, new Uint8Array(buffer, start, at - start), { canOwn: true });
    paths.push(path);
  }
  return paths;
}
