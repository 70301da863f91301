import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export default defineConfig({
  root: "src/web",
  // Every address is relative, so that the page runs under any path.
  base: "./",
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0 },
  worker: { format: "es" },
  plugins: [
    react(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Minster",
        short_name: "Minster",
        description: "Carcassonne with the German Cathedrals. Unofficial.",
        display: "standalone",
        theme_color: "#2a2030",
        background_color: "#f2e8d3",
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-maskable-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,woff2,svg,png,wasm,bin}"],
        // The art of an expansion is fetched, and then kept, only by those who choose it.
        globIgnores: ["**/paintings-*.js"],
        runtimeCaching: [
          {
            urlPattern: /\/paintings-[^/]+\.js$/,
            handler: "CacheFirst",
            options: { cacheName: "art", expiration: { maxEntries: 40 } },
          },
        ],
        importScripts: ["push.js"],
        // A new version waits until every tab of the old one is closed, so it never interrupts a game.
        skipWaiting: false,
        clientsClaim: true,
        // Screens are told apart by the hash; any other address belongs to the server.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
});
