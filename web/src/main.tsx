import '@fontsource-variable/space-grotesk/index.css';
import './styles/index.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { cache } from './api/cache.js';
import { App } from './app/App.js';
import { ErrorBoundary } from './app/ErrorBoundary.js';
import { GAMES } from './app/games.js';
import { followAddress } from './app/routes.js';
import { ignoreRepeatedPresses } from './ui/ignoreRepeatedPresses.js';

followAddress(GAMES);
ignoreRepeatedPresses();

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <QueryClientProvider client={cache}>
      <ErrorBoundary>
        <App />
      </ErrorBoundary>
    </QueryClientProvider>
  </StrictMode>,
);
