// The imports that vite.config.ts provides.

declare module "*?script" {
  const code: string;
  export default code;
}

declare module "*?packed" {
  const base64: string;
  export default base64;
}
