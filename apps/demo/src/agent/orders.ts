/** An order that a customer has sent back. */
export interface Order {
  readonly id: string;
  readonly items: readonly { readonly name: string; readonly cents: number }[];
}

const ORDERS: readonly Order[] = [
  {
    id: 'A-17',
    items: [
      { name: 'kettle', cents: 3400 },
      { name: 'mug', cents: 800 },
    ],
  },
  { id: 'B-42', items: [{ name: 'espresso machine', cents: 89_900 }] },
];

/** Stands in for the shop's database. */
export function findOrder({ orderId }: { readonly orderId: string }): Order {
  const order = ORDERS.find(({ id }) => id === orderId);
  if (!order) throw new Error(`There is no order ${orderId}.`);
  return order;
}
