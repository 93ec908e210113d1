import { Admin, DataTable, DateField, List, Resource } from 'react-admin';
import { createRoot } from 'react-dom/client';
import { dataProvider } from './dataProvider.js';

const Products = () => (
  <List perPage={50}>
    <DataTable bulkActionButtons={false}>
      <DataTable.NumberCol source="id" />
      <DataTable.Col source="name" />
      <DataTable.Col source="category" />
      <DataTable.NumberCol source="price" />
      <DataTable.NumberCol source="stock" />
      <DataTable.Col source="listedOn" field={DateField} />
    </DataTable>
  </List>
);

createRoot(document.getElementById('app')).render(
  <Admin dataProvider={dataProvider} disableTelemetry>
    <Resource name="products" list={Products} />
  </Admin>,
);
