import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let a reverse proxy serve the client under any path.
  base: './',
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    license: { fileName: 'licenses.md' },
    // Libraries say "use client" for server rendering, which there is none of here.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
  server: { proxy: { '/v1': 'http://127.0.0.1:3000' } },
});
