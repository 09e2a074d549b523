declare module '*?atlas' {
  const sheet: import('./sheet.ts').Sheet;
  export default sheet;
}
