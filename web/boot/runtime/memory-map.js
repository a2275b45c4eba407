// Stands in for PyScript's IndexedDB map. The game installs no packages, so it stays empty.
export default class MemoryMap extends Map {
  constructor(_databaseName) {
    super();
  }

  async entries() {
    return [...super.entries()];
  }

  close() {}
}
