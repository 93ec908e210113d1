import { mountApp } from '../renderer/shell/mountApp.tsx';
import logo from './logo.svg';

const element = document.getElementById('app');
if (element) void mountApp(element, { logo });
