import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "target/site",
    // The content security policy allows no data: address.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
    modulePreload: { polyfill: false },
    license: { fileName: "assets/licenses.txt" },
  },
});
