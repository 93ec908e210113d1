import { auditHandlers } from './audit/handlers.ts';
import { backupHandlers } from './backup/handlers.ts';
import { authHandlers } from './auth/handlers.ts';
import { exportHandlers } from './exports/handlers.ts';
import { fileHandlers } from './files/handlers.ts';
import { galleryHandlers } from './gallery/handlers.ts';
import { logHandlers } from './log/handlers.ts';
import { noticeHandlers } from './notices/handlers.ts';
import type { Handlers } from './operations/Handler.ts';
import { reportHandlers } from './reports/handlers.ts';
import { studioHandlers } from './studio/handlers.ts';
import { systemHandlers } from './system/handlers.ts';
import { collectionAccountHandlers } from './wallet/collectionAccounts/handlers.ts';
import { movementHandlers } from './wallet/movements/handlers.ts';
import { withdrawalHandlers } from './wallet/withdrawals/handlers.ts';
import { peopleHandlers } from './people/handlers.ts';
import { staffHandlers } from './staff/accounts.ts';
import { roleHandlers } from './staff/roles.ts';
import { companyHandlers } from './company/handlers.ts';
import { imageCodeHandlers } from './auth/image/handlers.ts';
import { passwordHandlers } from './auth/passwords/handlers.ts';
import { qrHandlers } from './auth/qr/handlers.ts';
import { securityHandlers } from './auth/securityHandlers.ts';
import { outboxHandlers } from './delivery/handlers.ts';
import { codeHandlers } from './auth/codes/handlers.ts';
import { registrationHandlers } from './registration/handlers.ts';
import { invitationHandlers } from './registration/invitations/handlers.ts';
import { accountHandlers } from './account/handlers.ts';
import { centerHandlers } from './centers/handlers.ts';
import { teamHandlers } from './team/handlers.ts';
import { importHandlers } from './imports/handlers.ts';
import { addressHandlers } from './addresses/handlers.ts';
import { placeHandlers } from './places/handlers.ts';
import { cartHandlers } from './cart/handlers.ts';
import { goodsHandlers } from './catalogue/goods/handlers.ts';
import { productHandlers } from './catalogue/products/handlers.ts';
import { categoryHandlers } from './catalogue/categories/handlers.ts';
import { stockHandlers } from './catalogue/inventory/handlers.ts';
import { freightHandlers } from './catalogue/freightHandlers.ts';
import { orderHandlers } from './orders/handlers.ts';
import { shippingHandlers } from './orders/shipping/handlers.ts';
import { upgradeHandlers } from './packages/handlers.ts';
import { approvalHandlers } from './approvals/handlers.ts';
import { transferHandlers } from './wallet/transfers/handlers.ts';
import { conversionHandlers } from './wallet/conversions/handlers.ts';
import { remittanceHandlers } from './wallet/remittances/handlers.ts';
import { payoutHandlers } from './wallet/payouts/handlers.ts';
import { grantHandlers } from './wallet/grants/handlers.ts';
import { walletRuleHandlers } from './wallet/rules/handlers.ts';
import { currencyHandlers } from './wallet/currencies/handlers.ts';
import { awardHandlers } from './awards/handlers.ts';
import { dashboardHandlers } from './dashboard/handlers.ts';
import { feedbackHandlers } from './feedback/handlers.ts';
import { clientHandlers } from './clients/handlers.ts';
import { badgeHandlers } from './badges/handlers.ts';
import { bulletinHandlers } from './bulletins/handlers.ts';

/** One handler for each operation of the contract. A missing one does not compile. */
export const handlers: Handlers = {
  ...auditHandlers,
  ...backupHandlers,
  ...authHandlers,
  ...collectionAccountHandlers,
  ...exportHandlers,
  ...fileHandlers,
  ...galleryHandlers,
  ...logHandlers,
  ...movementHandlers,
  ...noticeHandlers,
  ...reportHandlers,
  ...studioHandlers,
  ...systemHandlers,
  ...withdrawalHandlers,
  ...peopleHandlers,
  ...staffHandlers,
  ...roleHandlers,
  ...companyHandlers,
  ...imageCodeHandlers,
  ...passwordHandlers,
  ...qrHandlers,
  ...securityHandlers,
  ...outboxHandlers,
  ...codeHandlers,
  ...registrationHandlers,
  ...invitationHandlers,
  ...accountHandlers,
  ...centerHandlers,
  ...teamHandlers,
  ...importHandlers,
  ...addressHandlers,
  ...placeHandlers,
  ...cartHandlers,
  ...goodsHandlers,
  ...productHandlers,
  ...categoryHandlers,
  ...stockHandlers,
  ...freightHandlers,
  ...orderHandlers,
  ...shippingHandlers,
  ...upgradeHandlers,
  ...approvalHandlers,
  ...transferHandlers,
  ...conversionHandlers,
  ...remittanceHandlers,
  ...payoutHandlers,
  ...grantHandlers,
  ...walletRuleHandlers,
  ...currencyHandlers,
  ...awardHandlers,
  ...dashboardHandlers,
  ...feedbackHandlers,
  ...clientHandlers,
  ...badgeHandlers,
  ...bulletinHandlers,
};
