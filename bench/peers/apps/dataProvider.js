import { fetchUtils } from 'react-admin';

export const dataProvider = {
  async getList(resource, { pagination, sort }) {
    const query = new URLSearchParams({ ...pagination, orderBy: sort.field, orderDir: sort.order });
    const { json } = await fetchUtils.fetchJson(`/api/${resource}?${query}`);
    return { data: json.rows, total: json.total };
  },
  async create(resource, { data }) {
    const request = { method: 'POST', body: JSON.stringify(data) };
    return { data: (await fetchUtils.fetchJson(`/api/${resource}`, request)).json };
  },
};
