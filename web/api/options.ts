/** As the library names them. JSON would turn NaN into null, which means that there is no limit. */
export function libraryOptions(options: object): object {
  return Object.fromEntries(
    Object.entries(options).map(([name, value]) => [
      name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
      Number.isNaN(value) || value === -Infinity ? String(value) : value,
    ]),
  );
}
