import '@fontsource-variable/space-grotesk/index.css';
import './styles/index.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { cache } from './api/cache.js';
import { App } from './app/App.js';
import { Lifeboat } from './app/Lifeboat.js';

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <QueryClientProvider client={cache}>
      <Lifeboat>
        <App />
      </Lifeboat>
    </QueryClientProvider>
  </StrictMode>,
);
