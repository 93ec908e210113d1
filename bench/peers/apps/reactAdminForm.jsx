import { Admin, Create, maxLength, Resource, SimpleForm, TextInput } from 'react-admin';
import { createRoot } from 'react-dom/client';
import { FIELDS, MAX_LENGTH } from '../screens.ts';
import { dataProvider } from './dataProvider.js';

const validate = maxLength(MAX_LENGTH);
const defaults = Object.fromEntries(FIELDS.map(({ name, initial }) => [name, initial]));

const NewRecord = () => (
  <Create redirect={false}>
    <SimpleForm defaultValues={defaults}>
      {FIELDS.map(({ name, label }) => (
        <TextInput key={name} source={name} label={label} validate={validate} />
      ))}
    </SimpleForm>
  </Create>
);

createRoot(document.getElementById('app')).render(
  <Admin dataProvider={dataProvider} disableTelemetry>
    <Resource name="records" create={NewRecord} />
  </Admin>,
);
