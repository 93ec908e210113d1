import Form from '@rjsf/core';
import validator from '@rjsf/validator-ajv8';
import { createRoot } from 'react-dom/client';
import { FORM_SCHEMA } from '../screens.ts';

const send = ({ formData }) =>
  fetch('/api/records', { method: 'POST', body: JSON.stringify(formData) });

createRoot(document.getElementById('app')).render(
  <Form schema={FORM_SCHEMA} validator={validator} onSubmit={send} />,
);
