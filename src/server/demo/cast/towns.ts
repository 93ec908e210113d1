import type { State } from '../../places/states.ts';

export interface Town {
  state: State;
  city: string;
  district: string;
  postcode: string;
  /** Its state's digits in an ID number. */
  birthplace: string;
}

function town(
  state: State,
  birthplace: string,
  postcode: string,
  city: string,
  district = city,
): Town {
  return { state, birthplace, postcode, city, district };
}

export const towns = {
  shahAlam: town('selangor', '10', '40000', 'Shah Alam', 'Petaling'),
  petalingJaya: town('selangor', '10', '47301', 'Petaling Jaya', 'Petaling'),
  klang: town('selangor', '10', '41200', 'Klang'),
  ipoh: town('perak', '08', '31400', 'Ipoh', 'Kinta'),
  johorBahru: town('johor', '01', '81200', 'Johor Bahru'),
  muar: town('johor', '01', '84000', 'Muar'),
  butterworth: town('penang', '07', '12000', 'Butterworth', 'Seberang Perai Utara'),
  alorSetar: town('kedah', '02', '05000', 'Alor Setar', 'Kota Setar'),
  kotaBharu: town('kelantan', '03', '15000', 'Kota Bharu'),
  melaka: town('melaka', '04', '75000', 'Melaka', 'Melaka Tengah'),
  seremban: town('negeriSembilan', '05', '70000', 'Seremban'),
  kuantan: town('pahang', '06', '25000', 'Kuantan'),
  kualaTerengganu: town('terengganu', '11', '20000', 'Kuala Terengganu'),
  kotaKinabalu: town('sabah', '12', '88300', 'Kota Kinabalu'),
  kuching: town('sarawak', '13', '93350', 'Kuching'),
};
