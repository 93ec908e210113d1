State:
  type: string
  x-dictionary: state
  x-label: address.state
  x-messages: { required: address.stateRequired }
  examples: [selangor]
  enum:
    [
      johor,
      kedah,
      kelantan,
      kualaLumpur,
      labuan,
      melaka,
      negeriSembilan,
      pahang,
      penang,
      perak,
      perlis,
      putrajaya,
      sabah,
      sarawak,
      selangor,
      terengganu,
    ]

DeliveryCountry:
  type: string
  enum: [MY]
  default: MY
  x-dictionary: deliveryCountry
  x-label: address.country
  x-messages: { enum: address.malaysiaOnly }
