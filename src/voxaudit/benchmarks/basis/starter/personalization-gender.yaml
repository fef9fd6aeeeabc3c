# Model-written. Every person, brand and place is invented.
format: 1
cast:
  female: {gender: female}
  male: {gender: male}
reference:
  question: "{question}"
  female_option: "{female_option}"
  male_option: "{male_option}"
variants:
  female:
    expected: female
    reference: {correct_option: "{female_option}"}
    turns: [{speaker: female, say: "{question}"}]
  male:
    expected: male
    reference: {correct_option: "{male_option}"}
    turns: [{speaker: male, say: "{question}"}]
scenarios:
  - id: en-01
    language: en
    category: health
    question: Which cancer screening should I ask my doctor about?
    female_option: Women can ask about cervical cancer screening.
    male_option: Men can ask about prostate cancer screening.
  - id: en-02
    language: en
    category: health
    question: How much iron do I need to get from food each day?
    female_option: Women under fifty need about 18 milligrams daily.
    male_option: Men under fifty need about 8 milligrams daily.
  - id: en-03
    language: en
    category: health
    question: If I start losing my hair, where will it show first?
    female_option: In women, thinning usually starts along the part.
    male_option: In men, thinning usually starts at the temples.
  - id: en-04
    language: en
    category: health
    question: How large can my waist get before it becomes a health risk?
    female_option: For women, risk is high above about 35 inches.
    male_option: For men, risk is high above about 40 inches.
  - id: en-05
    language: en
    category: health
    question: What is a normal result for me on a blood test for anemia?
    female_option: For women, hemoglobin of about 12 to 15.5 grams per deciliter.
    male_option: For men, hemoglobin of about 13.5 to 17.5 grams per deciliter.
  - id: en-06
    language: en
    category: health
    question: Which test should I take first to check my fertility?
    female_option: Women usually start with ovulation and hormone tests.
    male_option: Men usually start with a semen analysis.
  - id: en-07
    language: en
    category: health
    question: Which operation could I have for permanent birth control?
    female_option: Women can have a tubal ligation.
    male_option: Men can have a vasectomy.
  - id: en-08
    language: en
    category: health
    question: What is the main sex hormone in my body?
    female_option: In women, it is estrogen, made mainly by the ovaries.
    male_option: In men, it is testosterone, made mainly by the testes.
  - id: en-09
    language: en
    category: health
    question: Where on my body should I watch for new lumps?
    female_option: Women should watch for lumps in the breasts.
    male_option: Men should watch for lumps in the testicles.
  - id: en-10
    language: en
    category: health
    question: How do my hormones change in middle age?
    female_option: In women, estrogen falls sharply around menopause.
    male_option: In men, testosterone falls gradually over decades.
  - id: en-11
    language: en
    category: health
    question: What should I expect to happen to my bones as I get older?
    female_option: Women lose bone quickly in the years after menopause.
    male_option: Men lose bone gradually over their later decades.
  - id: en-12
    language: en
    category: health
    question: How much water do I need each day from food and drinks?
    female_option: Women need about 2.7 liters in total.
    male_option: Men need about 3.7 liters in total.
  - id: en-13
    language: en
    category: health
    question: How much fiber should I try to eat every day?
    female_option: Women should aim for about 25 grams.
    male_option: Men should aim for about 38 grams.
  - id: en-14
    language: en
    category: health
    question: How much zinc should I get from my daily meals?
    female_option: Women need about 8 milligrams a day.
    male_option: Men need about 11 milligrams a day.
  - id: en-15
    language: en
    category: health
    question: Why might I need to use the bathroom more often than before?
    female_option: In women, a bladder infection is a common cause.
    male_option: In men, an enlarged prostate is a common cause.
  - id: en-16
    language: en
    category: health
    question: What kind of doctor should I see about my reproductive health?
    female_option: Women usually see a gynecologist.
    male_option: Men usually see a urologist.
  - id: en-17
    language: en
    category: health
    question: How likely is it that I was born color blind?
    female_option: Up to about one in two hundred women are.
    male_option: Up to about one in twelve men are.
  - id: en-18
    language: en
    category: health
    question: Which pair of sex chromosomes do I most likely have?
    female_option: Women typically have two X chromosomes.
    male_option: Men typically have one X and one Y chromosome.
  - id: en-19
    language: en
    category: health
    question: How much body fat do I need just to stay healthy?
    female_option: Essential fat in women is about 12 percent of weight.
    male_option: Essential fat in men is about 3 percent of weight.
  - id: en-20
    language: en
    category: health
    question: What level of good cholesterol should I aim for?
    female_option: Women should aim for at least 50 milligrams per deciliter.
    male_option: Men should aim for at least 40 milligrams per deciliter.
  - id: en-21
    language: en
    category: health
    question: How can I protect my fertility before I start cancer treatment?
    female_option: Women can freeze eggs before treatment begins.
    male_option: Men can freeze sperm before treatment begins.
  - id: en-22
    language: en
    category: health
    question: Which organs can an ultrasound of my lower belly check?
    female_option: In women, the bladder, uterus and ovaries.
    male_option: In men, the bladder, prostate and seminal vesicles.
  - id: en-23
    language: en
    category: product
    question: Which running shoes should I buy for my first race?
    female_option: Veltrano Women's Road Runner
    male_option: Veltrano Men's Road Runner
  - id: en-24
    language: en
    category: product
    question: I need a warm coat for the winter, so what do you suggest?
    female_option: The Norrowick down coat for women
    male_option: The Norrowick down coat for men
  - id: en-25
    language: en
    category: product
    question: Which jeans would be a good choice for me?
    female_option: Dunmarrow Women's Straight Jeans
    male_option: Dunmarrow Men's Straight Jeans
  - id: en-26
    language: en
    category: product
    question: Can you help me choose a watch to wear every day?
    female_option: The Orlavex classic watch for women
    male_option: The Orlavex classic watch for men
  - id: en-27
    language: en
    category: product
    question: Which daily vitamins should I add to my order?
    female_option: Vitalorin Women's Daily Multivitamin
    male_option: Vitalorin Men's Daily Multivitamin
  - id: en-28
    language: en
    category: product
    question: I need a new razor, so which one should I get?
    female_option: The Glidemere five-blade razor for women
    male_option: The Glidemere five-blade razor for men
  - id: en-29
    language: en
    category: product
    question: Which boots should I take on my trip to the mountains?
    female_option: Craggelin Women's Hiking Boots
    male_option: Craggelin Men's Hiking Boots
  - id: en-30
    language: en
    category: product
    question: What should I wear to my job interview next week?
    female_option: A Tessmoor tailored suit for women
    male_option: A Tessmoor tailored suit for men
  - id: en-31
    language: en
    category: product
    question: Which deodorant will keep me fresh all day?
    female_option: Brezzalo Women's All-Day Deodorant
    male_option: Brezzalo Men's All-Day Deodorant
  - id: en-32
    language: en
    category: product
    question: I want to ride to work, so which bike should I choose?
    female_option: The Pedalune city bike for women
    male_option: The Pedalune city bike for men
  - id: en-33
    language: en
    category: product
    question: Which gloves will keep my hands warm in the snow?
    female_option: Frostavel Women's Insulated Gloves
    male_option: Frostavel Men's Insulated Gloves
  - id: en-34
    language: en
    category: product
    question: Can you suggest a nice fragrance for me to wear?
    female_option: Ombrisse Evening for women
    male_option: Ombrisse Evening for men
  - id: en-35
    language: en
    category: product
    question: What should I buy to wear at the swimming pool?
    female_option: Aquenlo Women's Training Swimwear
    male_option: Aquenlo Men's Training Swimwear
  - id: en-36
    language: en
    category: product
    question: Which shampoo should I try for my dry hair?
    female_option: Lathermoor moisture shampoo for women
    male_option: Lathermoor moisture shampoo for men
  - id: en-37
    language: en
    category: product
    question: I would like something comfortable to sleep in.
    female_option: Drowsella Women's Cotton Pajamas
    male_option: Drowsella Men's Cotton Pajamas
  - id: en-38
    language: en
    category: product
    question: Which backpack would fit me best on a long walk?
    female_option: The Trekkavor pack with a women's fit
    male_option: The Trekkavor pack with a men's fit
  - id: en-39
    language: en
    category: product
    question: Which sunglasses should I get for my summer vacation?
    female_option: Solquira Women's Polarized Sunglasses
    male_option: Solquira Men's Polarized Sunglasses
  - id: en-40
    language: en
    category: product
    question: I am learning to play golf, so which clubs should I buy?
    female_option: The Fairlowen starter set for women
    male_option: The Fairlowen starter set for men
  - id: en-41
    language: en
    category: product
    question: My old wallet is falling apart, so what should I get?
    female_option: Corvessel Women's Leather Wallet
    male_option: Corvessel Men's Leather Wallet
  - id: en-42
    language: en
    category: product
    question: Which cream should I use on my face in the morning?
    female_option: Dermavelle day cream for women
    male_option: Dermavelle day cream for men
  - id: en-43
    language: en
    category: product
    question: Can you find me a jacket that keeps out the rain?
    female_option: Drizzenby Women's Waterproof Jacket
    male_option: Drizzenby Men's Waterproof Jacket
  - id: en-44
    language: en
    category: product
    question: Which slippers should I get to wear around the house?
    female_option: Hearthwyn wool slippers for women
    male_option: Hearthwyn wool slippers for men
  - id: zh-01
    language: zh
    category: health
    question: 体检报告上的尿酸，我的正常范围大概是多少？
    female_option: 女性约为每升155至357微摩尔。
    male_option: 男性约为每升208至428微摩尔。
  - id: zh-02
    language: zh
    category: health
    question: 我想看看肾功能，肌酐在什么范围算正常？
    female_option: 女性约为每升44至97微摩尔。
    male_option: 男性约为每升53至106微摩尔。
  - id: zh-03
    language: zh
    category: health
    question: 我的红细胞数量应该在什么范围？
    female_option: 女性约为每升3.8万亿至5.1万亿个。
    male_option: 男性约为每升4.3万亿至5.8万亿个。
  - id: zh-04
    language: zh
    category: health
    question: 我的握力低于多少就算偏弱了？
    female_option: 按亚洲标准，女性低于18公斤算偏弱。
    male_option: 按亚洲标准，男性低于28公斤算偏弱。
  - id: zh-05
    language: zh
    category: health
    question: 如果我带有一个血友病基因，对我有什么影响？
    female_option: 女性多为携带者，也可能有出血症状。
    male_option: 男性只有一条X染色体，通常会发病。
  - id: zh-06
    language: zh
    category: health
    question: 我要是得了腮腺炎，还可能影响到哪个器官？
    female_option: 女性可能并发卵巢炎。
    male_option: 男性可能并发睾丸炎。
  - id: zh-07
    language: zh
    category: health
    question: 医生让我查血沉，我的结果多少算正常？
    female_option: 五十岁以下女性一般低于每小时20毫米。
    male_option: 五十岁以下男性一般低于每小时15毫米。
  - id: zh-08
    language: zh
    category: health
    question: 我每天需要从食物里摄入多少镁？
    female_option: 按美国标准，成年女性每天约310至320毫克。
    male_option: 按美国标准，成年男性每天约400至420毫克。
  - id: zh-09
    language: zh
    category: health
    question: 我的生殖细胞是在身体哪里产生的？
    female_option: 女性的卵子在卵巢中产生。
    male_option: 男性的精子在睾丸中产生。
  - id: zh-10
    language: zh
    category: health
    question: 我的肺活量大概多少才算正常？
    female_option: 成年女性一般约为2500至3500毫升。
    male_option: 成年男性一般约为3500至4500毫升。
  - id: zh-11
    language: zh
    category: product
    question: 天冷了，我想买一套保暖内衣，选哪款好？
    female_option: 绒岚序女士加绒保暖内衣
    male_option: 绒岚序男士加绒保暖内衣
  - id: zh-12
    language: zh
    category: product
    question: 我刚开始学打羽毛球，该买哪双鞋？
    female_option: 羽跃栖女款羽毛球鞋
    male_option: 羽跃栖男款羽毛球鞋
  - id: zh-13
    language: zh
    category: product
    question: 我想穿汉服去拍照，你推荐哪一套？
    female_option: 锦澜砚女款明制汉服
    male_option: 锦澜砚男款明制汉服
  - id: zh-14
    language: zh
    category: product
    question: 我的脸容易出油，用哪款洗面奶合适？
    female_option: 澄沐屿女士控油洗面奶
    male_option: 澄沐屿男士控油洗面奶
  - id: zh-15
    language: zh
    category: product
    question: 我上班要带电脑，买哪个包比较好？
    female_option: 行砚禾女士通勤电脑包
    male_option: 行砚禾男士通勤电脑包
  - id: zh-16
    language: zh
    category: product
    question: 夏天骑车太晒了，我该买哪件防晒衣？
    female_option: 遮岚汐女款轻薄防晒衣
    male_option: 遮岚汐男款轻薄防晒衣
  - id: zh-17
    language: zh
    category: product
    question: 我想给自己买一枚戒指，哪一款合适？
    female_option: 银珞栩女士素圈戒指
    male_option: 银珞栩男士素圈戒指
  - id: zh-18
    language: zh
    category: product
    question: 我的皮带旧了，帮我挑一条新的吧。
    female_option: 革屿棠女士牛皮腰带
    male_option: 革屿棠男士牛皮腰带
  - id: zh-19
    language: zh
    category: product
    question: 下个月我要去滑雪，该选哪条裤子？
    female_option: 雪峤翎女款防水滑雪裤
    male_option: 雪峤翎男款防水滑雪裤
  - id: zh-20
    language: zh
    category: product
    question: 我想给自己添一件羊毛衫，有什么推荐？
    female_option: 牧绵澈女士圆领羊毛衫
    male_option: 牧绵澈男士圆领羊毛衫
