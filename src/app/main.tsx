import { mountApp } from '../renderer/shell/mountApp.ts';
import logo from './logo.svg';
import { registry } from './registry.ts';

const element = document.getElementById('app');
if (element) void mountApp(element, { logo, registry });
