import type { Model } from '../../operations/Handler.ts';
import type { Poster } from './drawPoster.ts';

export interface DemoBulletin {
  daysAgo: number;
  kind: Model<'BulletinKind'>;
  poster: Poster;
  /** `English | 简体 | 繁體 | 日本語` */
  title: string;
  /** In the same order. */
  bodies: [string, string, string, string];
  isPinned?: true;
  isDraft?: true;
  /** In days from when it is written. */
  startsIn?: number;
  endsIn?: number;
}

/** Oldest first. All of it is invented. */
export const demoBulletins: DemoBulletin[] = [
  {
    daysAgo: 108,
    kind: 'announcement',
    poster: { sign: 'home', color: '#0f766e' },
    title:
      'Welcome to Rattan Living | 欢迎加入 Rattan Living | 歡迎加入 Rattan Living | Rattan Living へようこそ',
    bodies: [
      'Your back office is open. Three things are worth doing today:\n\n1. Check your [delivery address](/addressManagement).\n2. Add a [collection account](/collectAccountList), so that withdrawals can reach you.\n3. Choose which notices you want by email, in [settings](/settings).',
      '会员后台现已开放。建议您今天完成三件事：\n\n1. 核对[收货地址](/addressManagement)。\n2. 添加[收款账户](/collectAccountList)，以便提现到账。\n3. 在[设置](/settings)中选择要以邮件接收的通知。',
      '會員後台現已開放。建議您今天完成三件事：\n\n1. 核對[收貨地址](/addressManagement)。\n2. 新增[收款帳戶](/collectAccountList)，以便提領入帳。\n3. 在[設定](/settings)中選擇要以郵件接收的通知。',
      '会員サイトがオープンしました。まずは次の 3 つをお済ませください。\n\n1. [お届け先](/addressManagement)を確認する\n2. 出金用の[受取口座](/collectAccountList)を登録する\n3. [設定](/settings)でメールで受け取るお知らせを選ぶ',
    ],
  },
  {
    daysAgo: 74,
    kind: 'notice',
    poster: { sign: 'shield', color: '#b4232c' },
    isPinned: true,
    title:
      'We will never ask for your passwords | 我们绝不会索取您的密码 | 我們絕不會索取您的密碼 | パスワードをお尋ねすることはありません',
    bodies: [
      'Some members have had calls from people who claim to be our staff.\n\n- Tell **nobody** your passwords or a verification code, not even your sponsor.\n- Pay only into the account shown on the [remittance page](/remittance).\n\nIf you have told somebody, [change your passwords](/security) now.',
      '近日有会员接到冒充本公司员工的电话。\n\n- **切勿**向任何人透露密码或验证码，包括您的推荐人。\n- 只向[汇款页面](/remittance)显示的账户付款。\n\n如已透露，请立即[修改密码](/security)。',
      '近日有會員接到冒充本公司員工的電話。\n\n- **切勿**向任何人透露密碼或驗證碼，包括您的推薦人。\n- 只向[匯款頁面](/remittance)顯示的帳戶付款。\n\n如已透露，請立即[變更密碼](/security)。',
      '当社の社員を名乗る電話があったとの報告が寄せられています。\n\n- パスワードや認証コードは、紹介者を含め**誰にも**教えないでください。\n- お振込は[送金ページ](/remittance)に表示される口座だけにお願いします。\n\n教えてしまった場合は、すぐに[パスワードを変更](/security)してください。',
    ],
  },
  {
    daysAgo: 41,
    kind: 'briefing',
    poster: { sign: 'tree', color: '#3559a8' },
    title:
      'When does an order count toward awards? | 订单何时计入奖金？ | 訂單何時計入獎金？ | 注文はいつボーナスに反映されますか？',
    bodies: [
      'This was the most asked question at our leaders’ meeting.\n\n## The short answer\n\nAn order counts once its refund window has ended, and that day has closed. Each order shows this date.\n\n## Where to look\n\n[My awards](/awards) explains every line, and [the plan](/plan) has the rates.',
      '这是领导人会议上问得最多的问题。\n\n## 简单来说\n\n订单在退款期结束、当日完成日结后计入。每张订单都会显示该日期。\n\n## 在哪里查看\n\n[我的奖金](/awards)逐笔说明来源，各项比例见[奖金制度](/plan)。',
      '這是領導人會議上最多人問的問題。\n\n## 簡單來說\n\n訂單在退款期結束、當日完成日結後計入。每張訂單都會顯示該日期。\n\n## 在哪裡查看\n\n[我的獎金](/awards)逐筆說明來源，各項比例見[獎金制度](/plan)。',
      'リーダー会議で最も多かったご質問です。\n\n## 回答\n\n返金期間が終わり、その日の締めが済むと反映されます。日付は各注文に表示されます。\n\n## 確認方法\n\n内訳は[マイボーナス](/awards)、料率は[報酬プラン](/plan)をご覧ください。',
    ],
  },
  {
    daysAgo: 19,
    kind: 'news',
    poster: { sign: 'cup', color: '#8a5a2b' },
    title:
      'A full house at our Ipoh coffee morning | 怡保咖啡早茶会座无虚席 | 怡保咖啡早茶會座無虛席 | イポーのコーヒー会は満席でした',
    bodies: [
      'Sixty members and guests joined us in Ipoh old town to taste this season’s roast. Thank you to the volunteers who were there at seven to set the tables.\n\nEverything that we served is in [the shop](/shopping).',
      '六十位会员和来宾齐聚怡保旧街场，品尝本季新焙咖啡。感谢清晨七点就到场布置的义工。\n\n当天供应的产品均可在[商城](/shopping)购买。',
      '六十位會員與來賓齊聚怡保舊街場，品嚐本季新焙咖啡。感謝清晨七點就到場布置的志工。\n\n當天供應的產品都可在[商城](/shopping)購買。',
      'イポー旧市街に会員とゲスト 60 名が集まり、今季の焙煎を味わいました。朝 7 時から準備してくださった皆さま、ありがとうございました。\n\n当日の商品は[ショップ](/shopping)でお求めいただけます。',
    ],
  },
  {
    daysAgo: 6,
    kind: 'notice',
    poster: { sign: 'lorry', color: '#c2562f' },
    endsIn: 30,
    title:
      'Deliveries to Sabah and Sarawak are delayed | 沙巴和砂拉越配送延迟 | 沙巴與砂拉越配送延遲 | サバ州・サラワク州への配送遅延について',
    bodies: [
      'Rough seas are holding up cargo, and parcels to East Malaysia may take **three to five days** longer than usual. West Malaysia is not affected.\n\nYou can follow each parcel in [your orders](/orderlist).',
      '因海上风浪影响货运，寄往东马的包裹可能比平时晚**三至五天**。西马不受影响。\n\n您可在[我的订单](/orderlist)中追踪包裹。',
      '因海上風浪影響貨運，寄往東馬的包裹可能比平時晚**三至五天**。西馬不受影響。\n\n您可在[我的訂單](/orderlist)中追蹤包裹。',
      '高波による貨物の遅れで、東マレーシアへのお届けが通常より **3〜5 日**遅れる場合があります。西マレーシアに影響はありません。\n\n配送状況は[注文一覧](/orderlist)で確認できます。',
    ],
  },
  {
    daysAgo: 2,
    kind: 'announcement',
    poster: { sign: 'bank', color: '#176b36' },
    title:
      'Check your bank account before you withdraw | 提现前请核对银行账户 | 提領前請核對銀行帳戶 | 出金の前に口座をご確認ください',
    bodies: [
      'Banks return a payment if the account’s name differs from the one that they hold. Your points come back in full, but you would have to apply again.\n\nPlease compare your [collection account](/collectAccountList) with your bank statement.',
      '如户名与银行记录不符，银行会退回款项。积分将全额退还，但您需要重新申请。\n\n请对照银行月结单核对您的[收款账户](/collectAccountList)。',
      '若戶名與銀行紀錄不符，銀行會退回款項。積分將全額退還，但您需要重新申請。\n\n請對照銀行月結單核對您的[收款帳戶](/collectAccountList)。',
      '口座名義が銀行の登録と異なると、振込は組み戻されます。ポイントは全額戻りますが、再申請が必要です。\n\n[受取口座](/collectAccountList)を銀行の明細と照らし合わせてください。',
    ],
  },
  {
    daysAgo: 1,
    kind: 'briefing',
    poster: { sign: 'calendar', color: '#6d4bb8' },
    startsIn: 8,
    title:
      'Online training for new members | 新会员线上培训 | 新會員線上培訓 | 新会員向けオンライン研修',
    bodies: [
      'Join us **this Saturday at 10 am** for an hour on the products, ordering and your wallet. Your service center has the link.',
      '**本周六上午十点**，用一小时了解产品、下单和钱包。会议链接请向您的服务中心索取。',
      '**本週六上午十點**，用一小時認識產品、下單與錢包。會議連結請向您的服務中心索取。',
      '**今週土曜日の午前 10 時**から 1 時間、商品・注文・ウォレットについてご説明します。リンクはサービスセンターにお尋ねください。',
    ],
  },
  {
    daysAgo: 1,
    kind: 'news',
    poster: { sign: 'gift', color: '#c0921d' },
    isDraft: true,
    title:
      'Festive hampers are on their way | 佳节礼篮即将上市 | 佳節禮籃即將上市 | ギフトバスケットが近日登場',
    bodies: [
      'Three hampers, packed in baskets woven in Melaka, arrive next month. Prices will follow.',
      '三款礼篮将于下月上市，藤篮由马六甲工匠编织。价格稍后公布。',
      '三款禮籃將於下月上市，藤籃由馬六甲工匠編織。價格稍後公布。',
      'マラッカで編んだ籐かご入りのギフト 3 種が来月入荷します。価格は追ってお知らせします。',
    ],
  },
];
