export { markOrder, type OrderVerdict } from './mark-order.js';
