import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './host.css';
import { Host } from './Host.tsx';

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Host />
  </StrictMode>,
);
