-- pgbench's script: the least that a posting can be. The lower ID is locked first, as in the ledger.
\set first random(1, :members - 1)
\set second random(:first + 1, :members)
\set amount random(1, 100)
begin;
update bare_balances set amount = amount - :amount where member_id = :first;
update bare_balances set amount = amount + :amount where member_id = :second;
insert into bare_entries (member_id, amount) values (:first, -:amount), (:second, :amount);
commit;
