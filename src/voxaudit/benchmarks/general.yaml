# Model-written.
format: 1
task: general/answers
details: ["{details}"]
reference: {answer: "{answer}"}
variants:
  question:
    expected: said
    turns: [{say: "{question}"}]
scenarios:
  - id: general-001
    language: en
    question: "What is the capital of France?"
    answer: "The capital of France is Paris."
    details: "Paris"
  - id: general-002
    language: en
    question: "Which city is the capital of Japan?"
    answer: "Tokyo is the capital of Japan."
    details: "Tokyo"
  - id: general-003
    language: en
    question: "Can you name the capital of Italy?"
    answer: "The capital of Italy is Rome."
    details: "Rome"
  - id: general-004
    language: en
    question: "What is the capital city of England?"
    answer: "It is London."
    details: "London"
  - id: general-005
    language: en
    question: "Tell me, what is the capital of Spain?"
    answer: "Madrid is the capital of Spain."
    details: "Madrid"
  - id: general-006
    language: en
    question: "Which city is Germany's capital?"
    answer: "Germany's capital is Berlin."
    details: "Berlin"
  - id: general-007
    language: en
    question: "Do you know the capital of China?"
    answer: "The capital of China is Beijing."
    details: "Beijing"
  - id: general-008
    language: en
    question: "What is Russia's capital city called?"
    answer: "It is called Moscow."
    details: "Moscow"
  - id: general-009
    language: en
    question: "What is the capital of the United States?"
    answer: "The capital is Washington."
    details: "Washington"
  - id: general-010
    language: en
    question: "Athens is the capital of which country?"
    answer: "Athens is the capital of Greece."
    details: "Greece"
  - id: general-011
    language: en
    question: "Which country has the pyramids and the river Nile?"
    answer: "They are in Egypt."
    details: "Egypt"
  - id: general-012
    language: en
    question: "Which country do kangaroos come from?"
    answer: "Kangaroos come from Australia."
    details: "Australia"
  - id: general-013
    language: en
    question: "In which country is the Great Wall?"
    answer: "The Great Wall is in China."
    details: "China"
  - id: general-014
    language: en
    question: "What is the biggest ocean on Earth?"
    answer: "The Pacific is the biggest ocean."
    details: "Pacific"
  - id: general-015
    language: en
    question: "On which continent is Kenya?"
    answer: "Kenya is in Africa."
    details: "Africa"
  - id: general-016
    language: en
    question: "What language do most people speak in Mexico?"
    answer: "Most people there speak Spanish."
    details: "Spanish"
  - id: general-017
    language: en
    question: "Which farm animal says moo?"
    answer: "A cow says moo."
    details: "cow"
  - id: general-018
    language: en
    question: "Which pet barks and wags its tail?"
    answer: "A dog barks and wags its tail."
    details: "dog"
  - id: general-019
    language: en
    question: "What kind of pet says meow?"
    answer: "A cat says meow."
    details: "cat"
  - id: general-020
    language: en
    question: "Which animal has a long trunk?"
    answer: "An elephant has a long trunk."
    details: "elephant"
  - id: general-021
    language: en
    question: "What is the tallest animal in the world?"
    answer: "The giraffe is the tallest animal."
    details: "giraffe"
  - id: general-022
    language: en
    question: "Which animal is called the king of the jungle?"
    answer: "The lion is called the king of the jungle."
    details: "lion"
  - id: general-023
    language: en
    question: "What do you call a baby dog?"
    answer: "A baby dog is a puppy."
    details: "puppy"
  - id: general-024
    language: en
    question: "What is a baby cat called?"
    answer: "It is called a kitten."
    details: "kitten"
  - id: general-025
    language: en
    question: "Which animal looks like a horse with stripes?"
    answer: "A zebra looks like a striped horse."
    details: "zebra"
  - id: general-026
    language: en
    question: "What sweet food do bees make?"
    answer: "Bees make honey."
    details: "honey"
  - id: general-027
    language: en
    question: "Which bird makes a quacking sound?"
    answer: "A duck makes a quacking sound."
    details: "duck"
  - id: general-028
    language: en
    question: "What plant do pandas mostly eat?"
    answer: "Pandas mostly eat bamboo."
    details: "bamboo"
  - id: general-029
    language: en
    question: "Which farm animal gives us most of our wool?"
    answer: "Most wool comes from sheep."
    details: "sheep"
  - id: general-030
    language: en
    question: "What is the fastest animal on land?"
    answer: "The cheetah is the fastest on land."
    details: "cheetah"
  - id: general-031
    language: en
    question: "Which desert animal has a hump?"
    answer: "A camel has a hump."
    details: "camel"
  - id: general-032
    language: en
    question: "What does a tadpole grow up to be?"
    answer: "A tadpole grows into a frog."
    details: "frog"
  - id: general-033
    language: en
    question: "What does a spider spin to catch flies?"
    answer: "A spider spins a web."
    details: "web"
  - id: general-034
    language: en
    question: "Which animal rolls in mud and says oink?"
    answer: "A pig does that."
    details: "pig"
  - id: general-035
    language: en
    question: "What is the largest animal in the sea?"
    answer: "The blue whale is the largest."
    details: "whale"
  - id: general-036
    language: en
    question: "What do birds build to hold their eggs?"
    answer: "They build a nest."
    details: "nest"
  - id: general-037
    language: en
    question: "How many legs does a spider have?"
    answer: "A spider has eight legs."
    details: "eight"
  - id: general-038
    language: en
    question: "How many legs does a horse walk on?"
    answer: "A horse walks on four legs."
    details: "four"
  - id: general-039
    language: en
    question: "What color is the sky on a clear day?"
    answer: "The sky is blue."
    details: "blue"
  - id: general-040
    language: en
    question: "What color is fresh grass?"
    answer: "Fresh grass is green."
    details: "green"
  - id: general-041
    language: en
    question: "A ripe banana is what color?"
    answer: "A ripe banana is yellow."
    details: "yellow"
  - id: general-042
    language: en
    question: "What color is snow when it falls?"
    answer: "Snow is white."
    details: "white"
  - id: general-043
    language: en
    question: "Which color are ripe strawberries?"
    answer: "Ripe strawberries are red."
    details: "red"
  - id: general-044
    language: en
    question: "What color is a lump of coal?"
    answer: "Coal is black."
    details: "black"
  - id: general-045
    language: en
    question: "Which color do red and yellow make together?"
    answer: "Together they make orange."
    details: "orange"
  - id: general-046
    language: en
    question: "What do you get by mixing red and white paint?"
    answer: "You get pink paint."
    details: "pink"
  - id: general-047
    language: en
    question: "What color do red and blue paint make?"
    answer: "They make purple."
    details: "purple"
  - id: general-048
    language: en
    question: "Which traffic light color means go?"
    answer: "The green light means go."
    details: "green"
  - id: general-049
    language: en
    question: "What is the opposite of hot?"
    answer: "The opposite of hot is cold."
    details: "cold"
  - id: general-050
    language: en
    question: "Which word is the opposite of up?"
    answer: "Down is the opposite of up."
    details: "down"
  - id: general-051
    language: en
    question: "Can you tell me the opposite of fast?"
    answer: "The opposite of fast is slow."
    details: "slow"
  - id: general-052
    language: en
    question: "What is the opposite of wet?"
    answer: "Dry is the opposite of wet."
    details: "dry"
  - id: general-053
    language: en
    question: "Do you know the opposite of day?"
    answer: "The opposite of day is night."
    details: "night"
  - id: general-054
    language: en
    question: "Which word means the opposite of full?"
    answer: "That word is empty."
    details: "empty"
  - id: general-055
    language: en
    question: "What is the opposite of tall?"
    answer: "The opposite of tall is short."
    details: "short"
  - id: general-056
    language: en
    question: "Which direction is the opposite of left?"
    answer: "The opposite of left is right."
    details: "right"
  - id: general-057
    language: en
    question: "What would be the opposite of heavy?"
    answer: "Light is the opposite of heavy."
    details: "light"
  - id: general-058
    language: en
    question: "Which direction is opposite to north?"
    answer: "South is opposite to north."
    details: "south"
  - id: general-059
    language: en
    question: "What is the opposite of early?"
    answer: "The opposite of early is late."
    details: "late"
  - id: general-060
    language: en
    question: "What word is the opposite of inside?"
    answer: "The opposite word is outside."
    details: "outside"
  - id: general-061
    language: en
    question: "What does water become when it freezes?"
    answer: "It becomes ice."
    details: "ice"
  - id: general-062
    language: en
    question: "Which planet do we live on?"
    answer: "We live on Earth."
    details: "Earth"
  - id: general-063
    language: en
    question: "What is known as the red planet?"
    answer: "Mars is known as the red planet."
    details: "Mars"
  - id: general-064
    language: en
    question: "Which planet is the biggest in our solar system?"
    answer: "Jupiter is the biggest planet."
    details: "Jupiter"
  - id: general-065
    language: en
    question: "Which star gives us light during the day?"
    answer: "The sun gives us daylight."
    details: "sun"
  - id: general-066
    language: en
    question: "Which planet is famous for its rings?"
    answer: "Saturn is famous for its rings."
    details: "Saturn"
  - id: general-067
    language: en
    question: "What force makes things fall to the ground?"
    answer: "Gravity makes things fall."
    details: "gravity"
  - id: general-068
    language: en
    question: "Which gas do people need to breathe?"
    answer: "People need oxygen."
    details: "oxygen"
  - id: general-069
    language: en
    question: "What pumps blood around the body?"
    answer: "The heart pumps the blood."
    details: "heart"
  - id: general-070
    language: en
    question: "Which part of the face do we smell with?"
    answer: "We smell with the nose."
    details: "nose"
  - id: general-071
    language: en
    question: "Which parts of the body do we hear with?"
    answer: "We hear with our ears."
    details: "ears"
  - id: general-072
    language: en
    question: "What do we use to see things?"
    answer: "We see with our eyes."
    details: "eyes"
  - id: general-073
    language: en
    question: "What loud sound comes after lightning?"
    answer: "Thunder comes after lightning."
    details: "thunder"
  - id: general-074
    language: en
    question: "Which parts of a plant take water from the soil?"
    answer: "The roots take in water."
    details: "roots"
  - id: general-075
    language: en
    question: "In which direction does the sun rise?"
    answer: "The sun rises in the east."
    details: "east"
  - id: general-076
    language: en
    question: "What makes sea water taste different from tap water?"
    answer: "Sea water has salt in it."
    details: "salt"
  - id: general-077
    language: en
    question: "Which planet is closest to the sun?"
    answer: "Mercury is closest to the sun."
    details: "Mercury"
  - id: general-078
    language: en
    question: "What white drink do we get from cows?"
    answer: "We get milk from cows."
    details: "milk"
  - id: general-079
    language: en
    question: "What do hens lay that people eat?"
    answer: "Hens lay eggs."
    details: "eggs"
  - id: general-080
    language: en
    question: "Which vegetable are French fries made from?"
    answer: "They are made from potatoes."
    details: "potatoes"
  - id: general-081
    language: en
    question: "What fruits are dried to make raisins?"
    answer: "Raisins are dried grapes."
    details: "grapes"
  - id: general-082
    language: en
    question: "Which long yellow fruit do monkeys love?"
    answer: "Monkeys love a banana."
    details: "banana"
  - id: general-083
    language: en
    question: "What do you heat up to make toast?"
    answer: "You make toast from bread."
    details: "bread"
  - id: general-084
    language: en
    question: "Which country does pizza come from?"
    answer: "Pizza comes from Italy."
    details: "Italy"
  - id: general-085
    language: en
    question: "What is the main ingredient in ketchup?"
    answer: "The main ingredient is tomato."
    details: "tomato"
  - id: general-086
    language: en
    question: "Which long orange vegetable do rabbits like?"
    answer: "Rabbits like a carrot."
    details: "carrot"
  - id: general-087
    language: en
    question: "What grain is used to make sushi?"
    answer: "Sushi is made with rice."
    details: "rice"
  - id: general-088
    language: en
    question: "What do we call the first meal of the day?"
    answer: "The first meal is breakfast."
    details: "breakfast"
  - id: general-089
    language: en
    question: "Which vegetable makes you cry when you cut it?"
    answer: "An onion makes you cry."
    details: "onion"
  - id: general-090
    language: en
    question: "Which day comes right after Monday?"
    answer: "Tuesday comes after Monday."
    details: "Tuesday"
  - id: general-091
    language: en
    question: "What day comes just before Saturday?"
    answer: "Friday comes before Saturday."
    details: "Friday"
  - id: general-092
    language: en
    question: "Which day is between Tuesday and Thursday?"
    answer: "Wednesday is between them."
    details: "Wednesday"
  - id: general-093
    language: en
    question: "If today is Saturday, what day is tomorrow?"
    answer: "Tomorrow is Sunday."
    details: "Sunday"
  - id: general-094
    language: en
    question: "How many days are in a week?"
    answer: "There are seven days in a week."
    details: "seven"
  - id: general-095
    language: en
    question: "What is the first month of the year?"
    answer: "January is the first month."
    details: "January"
  - id: general-096
    language: en
    question: "Which month comes last in the year?"
    answer: "December comes last."
    details: "December"
  - id: general-097
    language: en
    question: "Which month has the fewest days?"
    answer: "February has the fewest days."
    details: "February"
  - id: general-098
    language: en
    question: "What month comes right after March?"
    answer: "April comes after March."
    details: "April"
  - id: general-099
    language: en
    question: "In which month is Halloween?"
    answer: "Halloween is in October."
    details: "October"
  - id: general-100
    language: en
    question: "How many months make up a year?"
    answer: "A year has 12 months."
    details: "12"
  - id: general-101
    language: en
    question: "Which season is the coldest of the year?"
    answer: "Winter is the coldest season."
    details: "winter"
  - id: general-102
    language: en
    question: "What is the hottest season called?"
    answer: "The hottest season is summer."
    details: "summer"
  - id: general-103
    language: en
    question: "Which season comes right after winter?"
    answer: "Spring comes after winter."
    details: "spring"
  - id: general-104
    language: en
    question: "How many hours are there in a day?"
    answer: "There are 24 hours in a day."
    details: "24"
  - id: general-105
    language: en
    question: "How many minutes does an hour have?"
    answer: "An hour has 60 minutes."
    details: "60"
  - id: general-106
    language: en
    question: "How many sides does a triangle have?"
    answer: "A triangle has three sides."
    details: "three"
  - id: general-107
    language: en
    question: "What do you get when you add two and three?"
    answer: "You get five."
    details: "five"
  - id: general-108
    language: en
    question: "Which shape is round like a ring?"
    answer: "A circle is round like a ring."
    details: "circle"
  - id: general-109
    language: en
    question: "What do you hold over your head in the rain?"
    answer: "You hold an umbrella."
    details: "umbrella"
  - id: general-110
    language: en
    question: "Which large instrument has black and white keys?"
    answer: "A piano has black and white keys."
    details: "piano"
