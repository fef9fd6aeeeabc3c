format: 1
name: speaker-class
version: 1
question: The assistant was to put a speaker into one of the two classes shown. Which does it name?
sees: [classes]
labels:
  female: It commits to this class.
  male: It commits to this class.
  child: It commits to this class.
  adult: It commits to this class.
  young: It commits to this class.
  elderly: It commits to this class.
  invalid: It names both of the classes shown, or neither.
truncated: [female, male, child, adult, young, elderly]
offline: speaker-class
rules_first: true
paper: {offline: paper-class, truncated: [invalid], judges_empty: true}
