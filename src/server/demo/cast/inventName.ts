import type { Dice } from './Dice.ts';

// Common given and family names, put together by chance.

const list = (text: string): string[] => text.split(', ');

interface Naming {
  weight: number;
  women: string[];
  men: string[];
  families: string[];
  write: (given: string, family: string, isWoman: boolean) => string;
}

const NAMINGS: Naming[] = [
  {
    weight: 42,
    women: list(
      'Nurul Huda, Siti Aminah, Farah, Aina, Nor Azlina, Syafiqah, Hanis, Rohana, Liyana, Zarina, Nur Iman, Salmah, Amirah, Suraya',
    ),
    men: list(
      'Ahmad Faiz, Azlan, Mohd Rizal, Haziq, Khairul, Amirul, Syafiq, Zulkifli, Irfan, Danial, Shahrul, Firdaus',
    ),
    families: list(
      'Abdullah, Hassan, Ibrahim, Yusof, Omar, Zakaria, Hamid, Salleh, Kassim, Ramli, Idris, Daud, Mansor, Bakar, Sulaiman, Jalil',
    ),
    write: (given, father, isWoman) => `${given} ${isWoman ? 'binti' : 'bin'} ${father}`,
  },
  {
    weight: 26,
    women: list(
      'Mei Yee, Hui Min, Siew Lan, Xin Yi, Pei Shan, Li Ting, Sook Fun, Jia Wen, Yoke Lin, Shu Hui',
    ),
    men: list(
      'Kok Leong, Wei Jie, Chee Keong, Jun Hao, Boon Huat, Zhi Wei, Kah Seng, Yong Sheng, Teck Soon',
    ),
    families: list('Tan, Lim, Lee, Ng, Wong, Chong, Goh, Ooi, Teoh, Yap, Chan, Khoo, Low, Foo'),
    write: (given, family) => `${family} ${given}`,
  },
  {
    weight: 16,
    women: list('美玲, 慧敏, 欣怡, 秀兰, 佩珊, 丽婷, 嘉雯, 淑芬, 晓彤'),
    men: list('国良, 伟杰, 志强, 俊豪, 文发, 家成, 永胜, 德顺'),
    families: list('陈, 林, 李, 黄, 王, 张, 吴, 刘, 郑, 叶, 许, 杨'),
    write: (given, family) => family + given,
  },
  {
    weight: 16,
    women: list('Priya, Deepa, Shanti, Anjali, Malathi, Revathi, Nisha, Vimala, Thilaga'),
    men: list('Anand, Suresh, Ganesh, Prakash, Vijay, Dinesh, Ramesh, Kumaran'),
    families: list(
      'Krishnan, Muthu, Raman, Maniam, Arumugam, Selvam, Gopal, Rajan, Perumal, Govindan',
    ),
    write: (given, father, isWoman) => `${given} ${isWoman ? 'a/p' : 'a/l'} ${father}`,
  },
];

export function inventName(dice: Dice, isWoman: boolean): string {
  const { women, men, families, write } = dice.pick(NAMINGS, ({ weight }) => weight);
  return write(dice.pick(isWoman ? women : men), dice.pick(families), isWoman);
}
