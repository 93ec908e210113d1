import type { Input, Model } from '../../operations/Handler.ts';
import type { Look } from './drawGoods.ts';

// The goods and their makers are invented. A text is `English | 简体 | 繁體 | 日本語`.

export function inFour(text: string): Model<'Names'> {
  const [en = '', simplified = en, traditional = en, ja = en] = text.split(' | ');
  return { 'zh-cn': simplified, 'zh-tw': traditional, en, ja };
}

/** By the letters that their goods' series numbers start with. */
export const demoCategories = {
  DR: 'Drinks | 饮品 | 飲品 | 飲料',
  PA: 'Pantry | 粮油调味 | 糧油調味 | 食品・調味料',
  SN: 'Snacks | 零食 | 零食 | お菓子',
  WE: 'Wellness | 养生 | 養生 | 健康',
  CA: 'Personal care | 个人护理 | 個人護理 | ボディケア',
  HO: 'Home | 家居 | 居家 | 生活雑貨',
};

export interface DemoProduct {
  name: string;
  about: string;
  look: Look;
  variants: [name: string, price: number, stock?: number][];
  hasVideo?: boolean;
  more?: Partial<Input<'saveProduct'>>;
}

const sachets = (count: number): string =>
  `${count} sachets | ${count} 包装 | ${count} 包入 | ${count} 袋入り`;
const pieces = (count: number): string =>
  `${count} pieces | ${count} 件装 | ${count} 入 | ${count} 個入り`;
const SET = 'One set | 一套 | 一組 | 1 セット';
const ONE = 'Standard | 标准款 | 標準款 | 標準';
const SHIPS_FREE = { freightWest: 0, freightEast: 0 };

/** By series number, oldest first. */
export const demoGoods: Record<string, DemoProduct> = {
  'PK-001': {
    name: 'Starter promotion package | 入门促销套餐 | 入門促銷套組 | スターターキャンペーンパック',
    about:
      'Coffee, tea, honey and soap to try and to share. | 咖啡、茶、蜂蜜和手工皂，自用分享皆宜。 | 咖啡、茶、蜂蜜與手工皂，自用分享皆宜。 | コーヒー、紅茶、はちみつ、石けんのお試しセット。',
    look: { shape: 'box', color: '#0f766e' },
    variants: [[SET, 500, 100_000]],
    more: { package: 'promotion', ...SHIPS_FREE },
  },
  'PK-002': {
    name: 'Family promotion package | 家庭促销套餐 | 家庭促銷套組 | ファミリーキャンペーンパック',
    about:
      'A season of drinks and pantry goods for a household. | 一家人一季所需的饮品与粮油。 | 一家人一季所需的飲品與糧油。 | ご家族の1シーズン分の飲料と食品。',
    look: { shape: 'box', color: '#c2562f' },
    variants: [[SET, 1000, 100_000]],
    more: { package: 'promotion', ...SHIPS_FREE },
  },
  'PK-003': {
    name: 'Gold package | 金卡套餐 | 金卡套組 | ゴールドパッケージ',
    about:
      'The whole wellness and personal care ranges. | 养生与个人护理全系列。 | 養生與個人護理全系列。 | 健康とボディケアの全シリーズ。',
    look: { shape: 'box', color: '#c0921d' },
    variants: [[SET, 1500, 100_000]],
    more: { package: 'gold', ...SHIPS_FREE },
  },
  'PK-004': {
    name: 'Platinum B package | 白金 B 套餐 | 白金 B 套組 | プラチナ B パッケージ',
    about:
      'Every range, in quantities for a small shop. | 全系列商品，数量适合小店经营。 | 全系列商品，數量適合小店經營。 | 全シリーズを小さなお店向けの数量で。',
    look: { shape: 'box', color: '#64748b' },
    variants: [
      ['Standard set | 标准套装 | 標準組合 | 標準セット', 3500, 100_000],
      ['Full set | 完整套装 | 完整組合 | フルセット', 5000, 100_000],
    ],
    more: { package: 'platinumB', ...SHIPS_FREE },
  },
  'HO-601': {
    name: 'Batik umbrella | 峇迪雨伞 | 蠟染雨傘 | バティック柄の傘',
    about:
      'Folds small, and stands up to a monsoon shower. | 折叠小巧，不惧季风骤雨。 | 收折輕巧，不怕季風驟雨。 | 小さくたためて、スコールにも安心。',
    look: { shape: 'umbrella', color: '#3559a8' },
    variants: [
      ['Indigo | 靛蓝 | 靛藍 | 藍', 45],
      ['Hibiscus red | 大红花红 | 扶桑紅 | ハイビスカスレッド', 45, 0],
    ],
  },
  'SN-301': {
    name: 'Durian dodol | 榴梿糕 | 榴槤糕 | ドリアンのドドル',
    about:
      'Stirred for hours with palm sugar. Made in season only. | 以椰糖慢火熬制，仅限当季供应。 | 以椰糖慢火熬製，僅限當季供應。 | ヤシ砂糖でじっくり練った季節限定品。',
    look: { shape: 'pouch', color: '#8a8f1f', emblem: 'star' },
    variants: [['300 g', 22, 0]],
  },
  'CA-501': {
    name: 'Clove toothpaste | 丁香牙膏 | 丁香牙膏 | クローブ歯みがき',
    about:
      'A mild paste with clove and mint. | 丁香薄荷配方，温和清新。 | 丁香薄荷配方，溫和清新。 | クローブとミントのやさしい使い心地。',
    look: { shape: 'tube', color: '#1c8a86', emblem: 'leaf' },
    variants: [['120 g', 12.9]],
    more: { minimumQuantity: 2 },
  },
  'PA-201': {
    name: 'Bario highland rice | 巴里奥高原米 | 巴里奧高原米 | バリオ高原米',
    about:
      'Soft, small grains from the highlands of Sarawak. | 产自砂拉越高原，米粒细小软糯。 | 產自砂拉越高原，米粒細小軟糯。 | サラワクの高原で育った、小粒でやわらかなお米。',
    look: { shape: 'pouch', color: '#a8763e', emblem: 'leaf' },
    variants: [
      ['1 kg', 26],
      ['5 kg', 118],
    ],
    more: { freightWest: 4, freightEast: 2 },
  },
  'WE-401': {
    name: 'Bentong ginger powder | 文冬姜粉 | 文冬薑粉 | ベントン生姜パウダー',
    about:
      'Nothing but old ginger, dried and ground. | 老姜烘干研磨，无任何添加。 | 老薑烘乾研磨，無任何添加。 | ひね生姜だけを乾燥させて挽きました。',
    look: { shape: 'jar', color: '#c9862b', emblem: 'flower' },
    variants: [['100 g', 32]],
    more: { advertisingRate: 10 },
  },
  'SN-302': {
    name: 'Banana chips | 香蕉脆片 | 香蕉脆片 | バナナチップス',
    about:
      'Sliced thin and fried in small batches. | 薄切小锅现炸，香脆可口。 | 薄切小鍋現炸，香脆可口。 | 薄切りにして少量ずつ揚げました。',
    look: { shape: 'pouch', color: '#d9a514', emblem: 'flower' },
    variants: [
      ['Original | 原味 | 原味 | プレーン', 9.9],
      ['Spicy | 香辣 | 香辣 | スパイシー', 9.9],
    ],
  },
  'HO-602': {
    name: 'Lemongrass candle | 香茅蜡烛 | 香茅蠟燭 | レモングラスキャンドル',
    about:
      'Soy wax that burns for about forty hours. | 大豆蜡制成，可燃约四十小时。 | 大豆蠟製成，可燃約四十小時。 | 約40時間灯るソイワックス。',
    look: { shape: 'candle', color: '#6f9a3a' },
    variants: [['180 g', 36]],
  },
  'DR-101': {
    name: 'Teh tarik | 拉茶 | 拉茶 | テタレ（ミルクティー）',
    about:
      'Frothy milk tea, as at the corner stall. | 绵密奶泡，街角茶档的味道。 | 綿密奶泡，街角茶攤的味道。 | 屋台の味わい、泡立つミルクティー。',
    look: { shape: 'mug', color: '#b5672d' },
    variants: [[sachets(12), 16.5]],
  },
  'CA-502': {
    name: 'Coconut soap | 椰油手工皂 | 椰油手工皂 | ココナッツ石けん',
    about:
      'Cold-processed, and cured for six weeks. | 冷制工艺，熟成六周。 | 冷製工法，熟成六週。 | コールドプロセスで6週間熟成。',
    look: { shape: 'bar', color: '#4f9bb0' },
    variants: [[pieces(3), 27]],
    more: { voucherRate: 20 },
  },
  'PA-202': {
    name: 'Sarawak black pepper | 砂拉越黑胡椒 | 砂拉越黑胡椒 | サラワク黒こしょう',
    about:
      'Whole peppercorns, dried in the sun. | 整粒日晒，香气浓郁。 | 整粒日曬，香氣濃郁。 | 天日干しの粒こしょう。',
    look: { shape: 'bottle', color: '#3f3a36', emblem: 'flower' },
    variants: [
      ['80 g', 15.8],
      ['200 g', 34],
    ],
  },
  'WE-402': {
    name: "Bird's nest with rock sugar | 冰糖燕窝 | 冰糖燕窩 | 氷砂糖入り燕の巣",
    about:
      'Ready to drink, in a gift box. | 开盖即食，礼盒包装。 | 開蓋即食，禮盒包裝。 | そのまま飲めるギフト箱入り。',
    look: { shape: 'jar', color: '#b0323f', emblem: 'star' },
    variants: [[pieces(6), 188]],
    more: { voucherRate: 20, requiresVoucher: true, isSpecial: true },
  },
  'SN-303': {
    name: 'Keropok ikan | 鱼饼脆片 | 魚餅脆片 | 魚せんべい',
    about:
      'Fish crackers from the east coast. | 来自东海岸的传统鱼饼。 | 來自東海岸的傳統魚餅。 | 東海岸名物の魚せんべい。',
    look: { shape: 'pouch', color: '#2f74b5', emblem: 'fish' },
    variants: [['250 g', 13.5]],
  },
  'HO-603': {
    name: 'Clay pot | 瓦煲 | 砂鍋 | 土鍋',
    about:
      'For rice and soups. Too fragile to fly to Borneo. | 煲饭煲汤皆宜。易碎，不寄往东马。 | 煲飯煲湯皆宜。易碎，不寄往東馬。 | ご飯やスープに。割れ物のため東マレーシアへは送れません。',
    look: { shape: 'bowl', color: '#a34a2a' },
    variants: [['2 L', 68]],
    more: { excludedStates: ['labuan', 'sabah', 'sarawak'] },
  },
  'DR-102': {
    name: 'Roselle cordial | 洛神花浓缩汁 | 洛神花濃縮汁 | ローゼルシロップ',
    about:
      'One part to five of iced water. | 以一比五兑冰水饮用。 | 以一比五加冰水飲用。 | 冷水で5倍に割ってどうぞ。',
    look: { shape: 'bottle', color: '#b02a5b', emblem: 'flower' },
    variants: [['500 ml', 19.9]],
  },
  'CA-503': {
    name: 'Hibiscus shampoo | 大红花洗发水 | 扶桑花洗髮精 | ハイビスカスシャンプー',
    about:
      'Light enough for every day. | 质地清爽，适合每天使用。 | 質地清爽，適合每天使用。 | 毎日使える軽い洗い上がり。',
    look: { shape: 'bottle', color: '#d1567f', emblem: 'drop' },
    variants: [
      ['300 ml', 29.9],
      ['750 ml', 62],
    ],
    more: { advertisingRate: 10, bundledAdvertising: 2 },
  },
  'PA-203': {
    name: 'Sambal tumis | 参巴辣椒酱 | 參巴辣椒醬 | サンバルソース',
    about:
      'Slow-fried chilli paste for nasi lemak. | 慢炒辣酱，椰浆饭的绝配。 | 慢炒辣醬，椰漿飯的絕配。 | ナシレマッに合う、じっくり炒めた辛味ソース。',
    look: { shape: 'jar', color: '#c8371f', emblem: 'chili' },
    variants: [
      ['Mild | 微辣 | 微辣 | 中辛', 14.9],
      ['Hot | 特辣 | 特辣 | 辛口', 14.9],
    ],
    more: { supplierNo: 'M100003', purchasePhone: '03-0000 0103' },
  },
  'WE-403': {
    name: 'Virgin coconut oil | 初榨椰子油 | 初榨椰子油 | バージンココナッツオイル',
    about:
      'Cold-pressed, for the kitchen or the skin. | 冷压萃取，可烹饪也可护肤。 | 冷壓萃取，可料理也可護膚。 | 料理にも肌にも使える低温圧搾。',
    look: { shape: 'bottle', color: '#3d8f6b', emblem: 'drop' },
    variants: [
      ['250 ml', 28],
      ['500 ml', 49],
    ],
    more: { voucherRate: 10 },
  },
  'SN-304': {
    name: 'Pineapple tarts | 黄梨挞 | 鳳梨塔 | パイナップルタルト',
    about:
      'Buttery pastry with Johor pineapple jam. | 奶油酥皮配柔佛黄梨馅。 | 奶油酥皮配柔佛鳳梨餡。 | ジョホール産パインのジャムとバター生地。',
    look: { shape: 'jar', color: '#dd8a17', emblem: 'flower' },
    variants: [[pieces(24), 32]],
    more: { isSpecial: true },
  },
  'CA-504': {
    name: 'Aloe hand cream | 芦荟护手霜 | 蘆薈護手霜 | アロエハンドクリーム',
    about:
      'Sinks in quickly, even in the heat. | 吸收快，热天也不黏腻。 | 吸收快，熱天也不黏膩。 | 暑い日でもべたつきません。',
    look: { shape: 'tube', color: '#7a5cc2', emblem: 'drop' },
    variants: [['60 g', 18.5]],
  },
  'HO-604': {
    name: 'Rattan basket | 藤编提篮 | 藤編提籃 | ラタンのかご',
    about:
      'Woven by hand, so no two are alike. | 手工编织，每一只都独一无二。 | 手工編織，每一只都獨一無二。 | ひとつずつ手で編んでいます。',
    look: { shape: 'basket', color: '#b07a35' },
    variants: [[ONE, 79]],
    more: { isSpecial: true, freightWest: 6, freightEast: 14 },
  },
  'PA-204': {
    name: 'Pandan kaya | 班兰咖椰酱 | 斑蘭咖椰醬 | パンダンカヤジャム',
    about:
      'Coconut jam for morning toast. | 椰香浓郁，早餐吐司的好搭档。 | 椰香濃郁，早餐吐司的好搭檔。 | 朝のトーストにぴったりのココナッツジャム。',
    look: { shape: 'jar', color: '#4c9440', emblem: 'leaf' },
    variants: [['240 g', 11.9]],
  },
  'DR-103': {
    name: 'Cameron Highlands tea | 金马仑高原红茶 | 金馬崙高原紅茶 | キャメロンハイランド紅茶',
    about:
      'A bright black tea, picked at 1,500 metres. | 采自海拔 1,500 米，茶汤明亮。 | 採自海拔 1,500 公尺，茶湯明亮。 | 標高 1,500 m で摘んだ明るい水色の紅茶。',
    look: { shape: 'pouch', color: '#23764a', emblem: 'leaf' },
    variants: [
      ['100 g', 18],
      ['250 g', 39],
    ],
  },
  'WE-404': {
    name: 'Tualang honey | 多郎野蜂蜜 | 多朗野蜂蜜 | トアランはちみつ',
    about:
      'Raw honey from the rainforest of Kedah. | 采自吉打雨林的天然野蜜。 | 採自吉打雨林的天然野蜜。 | ケダの熱帯雨林で採れた生はちみつ。',
    look: { shape: 'jar', color: '#d18a0b', emblem: 'comb' },
    variants: [
      ['350 g', 88],
      ['700 g', 160],
    ],
    more: { isSpecial: true, bundledVoucher: 5 },
  },
  'DR-104': {
    name: 'Ipoh white coffee | 怡保白咖啡 | 怡保白咖啡 | イポー・ホワイトコーヒー',
    about:
      'Lightly roasted and smooth. Just add hot water. | 轻度烘焙，口感顺滑，热水即冲。 | 輕度烘焙，口感滑順，熱水即沖。 | 浅煎りでまろやか。お湯を注ぐだけ。',
    look: { shape: 'pouch', color: '#7a4a2b', emblem: 'bean' },
    variants: [
      [sachets(15), 24.9],
      [sachets(30), 45],
      [sachets(60), 85],
    ],
    hasVideo: true,
    more: { isSpecial: true, voucherRate: 10 },
  },
};
