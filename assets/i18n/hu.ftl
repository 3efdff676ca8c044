### Hungarian, machine-translated from en/. docs/translating.md says how to mend it.
app-name = Timestep Lab
decimal-mark = ,
nothing = { "" }
labelled = { $label }: { $words }
numbered = { $number }. { $words }
lane-verdict = { $lane }: { $verdict }

## Units

unit-m = m
unit-m-per-s = m/s
unit-m-per-s2 = m/s²
unit-s = s
unit-ms = ms
unit-min = perc
unit-h = óra
unit-rad-per-s = rad/s
unit-per-s = /s
unit-per-min = /perc
unit-hz = Hz
unit-fps = FPS
unit-percent = %
unit-times = ×
unit-px = px
unit-px-per-s = px/s
unit-degree-per-s = °/s
unit-degree = °
hours-and-minutes = { $hours } ó { $minutes } p

## The page, before the app has started or when it cannot

page-description = Nézd meg, mit ad ugyanaz a mozgás képkockánként, delta idővel, fix lépéssel és képlettel.
page-loading = A Timestep Lab betöltése…
page-no-script = A Timestep Labhez JavaScript kell, de az itt le van tiltva.
page-no-wasm = A Timestep Labhez WebAssembly kell, de ebben a böngészőben nincs, vagy ki van kapcsolva. Próbálj egy friss Firefoxot, Chrome-ot, Edge-et vagy Safarit.
page-no-webgl = A Timestep Lab WebGL-lel rajzol, de ebben a böngészőben nincs, vagy ki van kapcsolva. Kapcsold be a grafikus gyorsítást, vagy próbálj másik böngészőt.
page-no-download = A Timestep Lab letöltése nem sikerült. Ellenőrizd a kapcsolatot, és próbáld újra.
page-crashed = A Timestep Lab saját hibája miatt leállt. Ez a link őrzi a beállításaidat.
page-try-again = Újra
page-results = Eredmények a futás végén

## Buttons and menus

scene = Jelenet
door-explore = Felfedezés
door-learn = Tanulás
door-check = Kódom vizsgálata
teaser-motion = Ki áll meg a célvonalon?
teaser-jump = Ki éri el a párkányt?
teaser-input = Hová lett a gombnyomás?
teaser-tunnel = Megtart a padló?
teaser-smooth = Miért akadozik?
teaser-spiral = Utoléri magát a játék?
teaser-engines = Mi jön egy hosszú kocka után?
teaser-ship = Azonos gombok, azonos út?
teaser-fall = Melyik ér le előbb?
teaser-precision = Egy óra múlva is pontos?
teaser-follow = Miért késik a kamera?
teaser-timers = Tartja a fegyver az ütemet?
teaser-pause = Mi áll meg szünetben?
teaser-replay = Egyezik a visszajátszás?
teaser-gallery = Megtalálod a hibás sort?
teaser-sandbox = Mit csinál a saját kódod?
section-same = Minden gépen ugyanaz?
section-between = Mi történik két kocka között?
section-slow = Mi van, ha lassúak a kockák?
section-clocks = Melyik órában bízhatsz?
section-own = Neked sikerül?
presets = Válassz példát
preset-none = Példák
options = Beállítások
code = Kód
table = Táblázat
lanes = Sávok
theme-dark = Sötét téma
projector = Kivetítő: nagyobb betűk
full-screen = Teljes képernyő
help = Súgó
language = Nyelv
language-note = Az angolon kívül minden gépi fordítás. Javításhoz vagy új nyelvhez lásd a forrásban: docs/translating.md.
save = Mentés
save-graphs = Színpad és grafikonok (SVG)
save-table = Kockák táblázata (CSV)
save-picture = Képernyőkép (PNG)
save-done = Mentve ide: { $path }
save-failed = A fájl mentése nem sikerült: { $why }.
checker-failed = Az ellenőrző nem boldogult ezzel a szkripttel.
checker-too-slow = Az ellenőrzés túl sokáig tartott, ezért leállt. Próbáld a szkript egy rövidebb részével.
checker-not-loaded = Az ellenőrzőt nem sikerült letölteni. Ellenőrizd a kapcsolatot, és próbáld újra.
script-question = Függ a szkripted a képfrissítéstől?
script-invitation = Illessz be egy Unity-, Godot-, pygame-, libGDX- vagy JavaScript-szkriptet, vagy válassz példát. Három gépen fut le, és megkapod a hibás sort egy kipróbált javítással.
script-paste = Illeszd be ide a szkriptet, vagy húzd ide a fájlt
script-label = A szkripted
script-open = Megnyitás
script-private = A kódod nem hagyja el ezt az oldalt
script-engine = Értelmezés
script-engine-auto = Felismerés a szkriptből
script-too-long = Egy szkript legfeljebb { $most } KB lehet.
script-checking = Ellenőrzés…
script-verdict-depends = Ez a szkript függ a képfrissítéstől
script-verdict-slightly = Csak kicsit függ a képfrissítéstől
script-verdict-same = Ez a szkript minden képfrissítésnél ugyanaz
script-verdict-unknown = Nem lehet megmondani
script-motion = { $name }, { $time } alatt
script-changes = Mi változik
script-after = { $name } { $time } után
script-as-written = eredeti
script-with-fix = javítva
script-line = { $line }. sor
script-fix = Javítás
script-why = Miért?
script-assumed = Feltevések
script-left-out = Kihagyott sorok, szürkével: { $lines }
script-more = És még { $count }
script-example-move = Lépés minden képkockában
script-example-camera = Követő kamera
script-example-press = Elvesző ugrás
script-example-right = Egy helyes szkript
script-example-libgdx = Sprite libGDX-ben
script-example-godot = Lágy indulás Godotban
script-example-pygame = Korlátozott ciklus pygame-ben
script-example-js = Vászon JavaScriptben
save-too-long = A táblázat több mint egymillió soros. Rövidítsd a futást, vagy használd ezt: timestep-lab run --format csv.
close = Bezárás
dismiss = Elrejtés
play = Indít
pause = Szünet
replay = Újra
frame-back = Egy kockával vissza
frame-forward = Egy kockával előre
speed = Lejátszási sebesség
more = Több
reset = Vissza
groups = Beállítások
off = ki
field-label = { $label }, beírva
running = Szimuláció… { $done }
running-plain = Szimuláció…
key-press = Ugrás
key-left = Balra
key-right = Jobbra
key-up = Előre
key-down = Hátra

## The timeline and the table

timeline = Idővonal
timeline-frames = kockák
timeline-steps = lépések
timeline-value = { $frame }. kocka, összesen { $count }, idő: { $time }
timeline-playing = Lejátszás
timeline-long-frame =
    ← hosszú kocka →
    ← →
column-frame = kocka
column-time = idő
column-delta = delta
column-steps = lépés
column-error = hiba
column-lane = sáv
column-machine = gép
column-comparison = A két gép
table-earlier = Korábbi kockák
table-later = Későbbi kockák
table-close = Táblázat bezárása
table-range = { $from }–{ $to }. kocka / { $count }

## Sharing

share = Megosztás
share-link = Link
share-snippet = HTML kurzusoldalhoz
share-site = A webhely címe
share-no-site = Add meg a webes változat címét a teljes linkhez és a HTML-hez.
share-local-site = Ez a cím csak ezen a gépen működik. Másoknak add meg a nyilvános címet.
share-script = A link tartalmazza a szkriptet, így aki megkapja, látja a kódot.
share-mistake = A kód hibás. Aki megnyitja a linket, ezt a hibát látja, értékelést nem.
share-prediction = Amíg nem válaszolnak, a diákok a lépés saját beállításait látják, eredmény nélkül.
share-local-lesson = Ez a lecke túl nagy egy linkhez. Küldd el a fájlt is, vagy tedd fel a webhelyedre.
share-bad-site = „{ $value }” nem webcím, mint a https://example.org/lab/.
share-fallback = { $title } megnyitása külön oldalon
share-plays = Magától elindul
share-show = Mutat
share-parts = Részek
share-controls = Vezérlők
share-preview = Előnézet
share-back = Vissza
share-recording = Egy kör felvétele folyik. Maradj ezen a képernyőn.
share-package-course = Kurzus mentése SCORM-ként
share-package-lesson = Lecke mentése SCORM-ként
share-packing = A csomag készül…
share-animation = Animáció mentése
share-labels = A sáv mellé írva saját nevet adhatsz neki.
share-label = Saját név ehhez: { $lane }
share-background = Háttérszín
share-loop = Ismétlődik
share-figure = Ábraként
figure-open = Megnyitás: Timestep Lab
copy = Másolás
copy-done = Kimásolva.
copy-failed = A vágólap itt le van tiltva.
copy-blocked = A vágólap le van tiltva. A szöveg ki van jelölve: másold ki a mezőből.
part-header = Felső sáv
part-code = Kód
part-stage = Kép
part-graph = Grafikon
part-sweep = { sweep }
part-timeline = Idővonal
part-numbers = Számok
part-verdict = Ítélet
part-transport = Lejátszás
part-sliders = Csúszkák
part-more = Több

## Help

help-reading = Mit mutat a képernyő
hint-machines = A színpadon minden sáv kódja két gépen fut. A teli alak a beállított képfrissítéssel megy, a körvonalas ikre egy másikkal.
hint-grade = A panel minősítése megmondja, egyezik-e a két gép, vagy mennyire tér el.
hint-focus = A sáv nevére kattintva kinagyítod. Ekkor egy kocka kiemelve látszik a színpadon, a kódban és a grafikonon.
hint-area = A sebességgrafikonon minden téglalap egy frissítés: sebesség × idő = elmozdulás. Mutass vagy koppints rá, és látod a számítást. A tengely alatti szürke terület negatív.
hint-error = A hiba az eltérés a pontos helytől abban az időpontban, ameddig a sáv eljutott. Az elveszett vagy még hátralévő idő a grafikonnál áll.
hint-edit = Kattints egy sáv kódjára, ha át akarod írni. Gépelés közben fut.
help-keys = Billentyűk
guide-cause = Több (angolul)
guide-scene = Cikk (angolul)
guide-index = Útmutató (angolul)
letter-keys-turn-off = Betűbillentyűk ki
letter-keys-turn-on = Betűbillentyűk be
keys-press = Szóköz
shortcut-press = Ugrás
keys-steer = Nyilak, WASD
shortcut-steer = Irányítás
keys-play = Szóköz, P
shortcut-play = Indítás vagy szünet
keys-play-letter = P
shortcut-play-letter = { shortcut-play }
keys-step = ← →
shortcut-step = Egy kocka vissza, előre
keys-step-signs = , és .
shortcut-step-signs = { shortcut-step }
keys-ends = Home, End
shortcut-ends = Az elejére, a végére
keys-speed = − +
shortcut-speed = Lassabban, gyorsabban
keys-reset = R
shortcut-reset = Visszaállítás
keys-undo = Ctrl+Z, Y
shortcut-undo = Visszavonás, újra
keys-focus = 1–9, Esc
shortcut-focus = Egy sáv, minden sáv
keys-more = M
shortcut-more = További beállítások
keys-table = T
shortcut-table = Kockák táblázata
keys-sweep = V
shortcut-sweep = Minden FPS kipróbálása
keys-full-screen = F
shortcut-full-screen = Teljes képernyő
keys-help = H
shortcut-help = Ez a súgó
keys-tab = Tab
shortcut-tab = Következő vezérlő

## Panels

lane-per-frame = Kockánként
lane-delta = Delta idő
lane-fixed = Fix lépés
lane-exact = Pontos
lane-custom = Saját szabály
caption-formula = bármely t
remark-formula = az idő képlete:
remark-nothing-summed = nincs összegzés
code-of = { $lane } kódja: { $code }
code-no-step =
    ebben a képkockában nincs lépés
    nincs lépés
code-one-step =
    egy lépés ebben a képkockában
    egy lépés
code-steps =
    { $count } lépésből az utolsó
    { $count }/{ $count }. lépés
stage-exact = pontos
stage-goal = { $position }, pontos
stage-apart = { $gap } eltérés
stage-past = { $gap } túlfutás
stage-short = { $gap } hiányzik
diverged = elszállt
diverged-short = ∞
axis-time = idő ({ $unit })
axis-velocity =
    sebesség (m/s)
    v (m/s)
    m/s
axis-velocity-on-screen =
    látható sebesség, nem v (m/s)
    látható (m/s)
    m/s
axis-height =
    magasság (m)
    m
axis-position = hely
axis-in-unit = { $quantity } ({ $unit })
axis-plain = { $quantity }
graph-gap = elveszett
graph-whole-rise = emelkedés { $distance }
graph-this-frame = e képkocka { $distance }
graph-whole-area = terület { $distance }
graph-after-answer = A grafikon a válasz után jelenik meg.
    Előbb a válasz.
graph-spike = elmozdulás idő nélkül
probe-area = { $velocity } × { $time } = { $distance }
probe-move = { $distance }, { $time } alatt
part-of = { $part } / { $whole }
not-yet = –
more-than = > { $value }
less-than = < { $value }
of-whole-run = { $verdict } (teljes futás)
time-lost = { $lost } elveszett
time-waiting =
    { $waiting } még nincs szimulálva
    { $waiting } hátra
time-lost-and-waiting =
    { $lost } elveszett, { $waiting } hátra
    { $lost } elveszett
heading-area = terület = út
heading-error = hiba

## The sweep

sweep = Pásztázás
sweep-title = Ugyanaz a futás sokféle FPS-sel. Kattints egy pontra.
sweep-close = Pásztázás bezárása
sweep-axis = képfrissítés (FPS)
sweep-uneven = ingadozó
pace-uneven = { $fps } (ingadozó)
outcome-position = { $name } a végén (m)
outcome-variable = { $name } a végén
outcome-apex = csúcs (m)
outcome-once = egyszer észlelve
outcome-tunnelled = átesik (1) vagy nem (0)
outcome-lost = elveszett játékidő (s)
outcome-drift = előny a menetrendhez (s)
outcome-rate = lövés percenként
outcome-wrong = hibás kijelzés ideje (s)
yes = Igen
no = Nem
unknown = –
sweep-column-grade = ítélet
grade-same = azonos
grade-slightly = kissé eltér
grade-depends = függ
grade-unknown = nem tudni
sweep-nearly = Majdnem
sweep-question-same = Minden gépen azonos?
sweep-question-right = Helyes?
sweep-answered = { $question } { $answer }. { $evidence }
sweep-unanswered = { $question } { $evidence }
sweep-same = A teljes mozgás egyezik mind a(z) { $count } gépen.
sweep-differs = { $pace } és { $other } között { $name } eltérése legfeljebb { $gap }. { $trend }
sweep-gap-share = { $gap } ({ $share })
sweep-gap-shrinks = Rövidebb kockákkal csökken.
sweep-gap-large = Rövidebb kockákkal csökken, de túl nagy.
sweep-gap-elsewhere = 30 és 144 FPS egyezik.
sweep-gap-stays = A rövidebb kockák sem segítenek.
sweep-outcome-differs = { $pace } mellett { $value }, { $finest } mellett { $usual }.
sweep-mean = az átlag
sweep-spread = a szórás
sweep-chance-same = { $seeds } mag alapján az átlag és a szórás csak véletlenszerűen tér el.
sweep-chance-differs = { $seeds } mag alapján { $what } { $pace } mellett { $value }, { $other } mellett { $usual }.
sweep-blows-up = { $pace } mellett elszáll, összesen { $count } gépen { $all } közül.
sweep-nan = { $name } nem szám { $pace } mellett, összesen { $count } gépen { $all } közül.
sweep-stopped = Nullával osztás állítja le { $pace } mellett, összesen { $count } gépen { $all } közül.
sweep-right = Minden FPS mellett követi a képletet.
sweep-error-shrinks = Rövidebb kockákkal csökken a hiba: { $pace } mellett { $from }, { $finest } mellett { $to }.
sweep-error-grows = Rövidebb kockákkal nő a hiba: { $pace } mellett { $from }, { $finest } mellett { $to }.
sweep-error-stays = A rövidebb kockák sem segítenek: { $finest } mellett is { $error } a hiba.
sweep-outcome-wrong = { $failure }: { $count } gépen { $all } közül, például { $pace } mellett.
right-once = Minden lenyomást pontosan egyszer észlel, bármely FPS mellett.
wrong-once = Lenyomások vesznek el vagy duplázódnak
right-tunnelled = A padló minden FPS mellett tart.
wrong-tunnelled = A labda átesik
right-lost = Egyik kipróbált sebességnél sem vész el játékidő.
wrong-lost = Játékidő vész el
right-rate = A fegyver minden kipróbált gépen tartja az ütemet.
wrong-rate = A fegyver más ütemben lő
right-wrong = A kijelzés végig jó, minden FPS mellett.
wrong-wrong = A kijelzés elromlik
sweep-no-exact = Nincs pontos érték az összevetéshez.
sweep-paused = Nem tudni: az időskála 0.
sweep-too-short = Nem tudni: túl kevés kocka vagy lépés futott. Növeld az időtartamot.
sweep-nothing-moved = Nem tudni: semmi sem mozdult.
sweep-never-happened = Nem tudni: a futás véget ér, mielőtt kiderülne.
sweep-too-long = Ez több mint { $most } millió frissítés lenne. Csökkentsd az időtartamot.

## Bad input

allowed-range = szám { $min } és { $max } között
allowed-range-or-off = szám { $min } és { $max } között, vagy 0, ha nincs
allowed-above = { $min } fölötti szám, legfeljebb { $max }
allowed-whole = egész szám { $min } és { $max } között
allowed-choice = ezek egyike: { $options }
allowed-list = ezek közül bármi, vesszővel elválasztva: { $options }
allowed-name = egy változó neve
allowed-number = egy szám
allowed-label = legfeljebb { $most } karakteres név
allowed-colour = egy szín, például fdf6e3
allowed-assumed = legfeljebb { $most } pár, például speed:5;turn:90
allowed-time = idő másodpercben, 0-tól
allowed-times = legfeljebb { $most } időpont másodpercben, 0-tól, vesszővel elválasztva
allowed-site = webcím, például https://example.org/lab/
allowed-lesson = egy .toml fájl útvonala ezen a webhelyen, vagy ezek egyike: { $options }
allowed-page = egy lépés sorszáma, 1-től
allowed-frames = legfeljebb { $most } kockaidő ezredmásodpercben, vesszővel elválasztva
allowed-path = legfeljebb { $most } pár időből és 0 és { $farthest } közötti helyből, például 0:8,1.5:2
file-unreadable = { $name } nem olvasható: { $why }.
file-is-page = A(z) { $name } helyett egy weboldal érkezett, valószínűleg bejelentkező oldal. Jelentkezz be, és kérd le újra a fájlt.
file-no-answer = A kiszolgáló nem válaszolt időben erre a kérésre: { $name }.
retry = Újra
reset-kept = A beállítások visszaálltak. A kódod, a motor és a képkockaidők megmaradtak.
recording-replaced = A lejátszott gombnyomásaid lecserélődtek. A Visszavonás visszahozza őket.
sweep-dropped-frames = Most így fut: { $pace }, nem a te képkockaidőiddel. A Visszavonás visszahozza őket.
font-unreadable = { $name } nem betűkészlet, így betűk hiányozhatnak.
value-refused = { $key } nem lehet „{ $value }”. Megengedett: { $allowed }.
value-ambiguous = { $key } nem lehet „{ $value }”, mert kétértelmű: írd így: { $whole } vagy { $decimal }. Megengedett: { $allowed }.
link-unknown-key = A(z) { $scene } jelenetnek nincs „{ $key }” kulcsa („{ $value }”). Kulcsai: { $known }.
link-unknown-lane = A rule.{ $lane } nem szabállyal futó sáv. Ezek azok: { $known }.
link-too-long = A link hosszabb, mint { $most } KB, ezért nem lett beolvasva.
run-too-long = Ez a futás az összes sávon és gépen { $updates } millió frissítés lenne, a határ { $most } millió. Csökkentsd a duration, fps vagy timescale értékét, vagy növeld a step értékét.
run-too-fine = Ezekben az értékekben együtt túl sok a számjegy a pontos időhöz. Rövidítsd az fps, step, jitter, hitch, maxdt vagy timescale értékét, vagy írj törtet, például 1/60.
run-no-frame = { $fps } mellett { $duration } alatt egy kocka sem ér véget, így semmi sem fut.
run-long-frame-needs = { $fps } mellett a hosszú kocka a futás után érne véget, így kimarad. { $duration } időtartammal látható.
run-long-frame-missed = { $fps } mellett a hosszú kocka a futás után érne véget, így kimarad. Legyen korábbi vagy rövidebb.
run-missed-refresh = Ha egy kocka lekési a frissítést { $refresh } mellett, megvárja a következőt: { $fps }, míg korláttal { $capped } lenne. Ez a dupla pufferelés.

## Verdicts

accuracy-exact = pontos
accuracy-off = { $error } a hiba
accuracy-off-on-the-way = közben { $worst } a hiba
verdict-same-and-exact = Mindkét gépen azonos, és pontos.
verdict-same-but = Mindkét gépen azonos, de { $accuracy }.
verdict-same = Mindkét gépen azonos.
verdict-same-until = Mindkét gépen azonos: { $value }, { $time } után. Az egyik még { $longer } ideig fut.
verdict-same-but-shifted = Mindkét gépen azonos mozgás, egy képkocka eltéréssel.
verdict-differs = Függ az FPS-től: a gépek között { $gap } az eltérés.
verdict-differs-at = Függ az FPS-től: { $gap } eltérés { $time } után.
verdict-variable-differs = Függ az FPS-től: { $name } eltérése legfeljebb { $gap }.
verdict-loses-to-clamp = { $fps } mellett a dt korlátja miatt { $lost } elvész.
verdict-loses-to-cap = { $fps } mellett a lépéskorlát miatt { $lost } elvész.
verdict-loses-to-both = { $fps } mellett a dt- és a lépéskorlát miatt { $lost } elvész.
verdict-alone = { $fps } mellett { $accuracy }.
verdict-random = Egy véletlen futás keveset mond. A pásztázás sokat vet össze.
verdict-nothing-to-compare = Nincs ítélet: nincs pontos érték, és kevés az összevethető adat.
verdict-diverged = { $fps } mellett elszállt: a számok határ nélkül nőttek.
verdict-not-a-number = { $fps } mellett { $name } nem szám (NaN), mint √(−1) vagy 0/0 után.
verdict-no-frame = A futás alatt egy kocka sem ér véget.
verdict-no-step = Egy fix lépés sem esedékes.
verdict-unfinished = Még nincs ítélet: a futás számítása tart.
comparison-unfinished = számol
verdict-stopped = Leállt: egész osztás nullával.
verdict-still = Nincs ítélet: ebben a futásban semmi sem mozog.
verdict-variable-still = Nincs ítélet: { $name } sosem változik.
comparison-same = azonos
comparison-same-on-both = a kettő azonos
comparison-share = { $share } eltérés
comparison-under = { $share } alatti eltérés
comparison-differs = eltér
comparison-unknown = nem tudni
verdict-paused = Nincs ítélet: 0 időszorzónál nem telik a játékidő.
verdict-moves-while-paused = Mozog, pedig 0 időszorzónál nem telik a játékidő.
verdict-broken-rule = Nincs ítélet: a szabály hibás, ezért nem futott.
verdict-pace = Az FPS-hez kötött: { $fps } mellett a tempó { $pace }.
verdict-pace-unscaled = Nem követi az időskálát: { $fps } mellett a tempó { $pace }.
verdict-stops-dead = Megáll: { $term } = { $share } lenullázza v-t.
verdict-stops-dead-at = { $fps } mellett megáll: { $term } = { $share } lenullázza v-t.
verdict-unstable = Elszáll: { $term } = { $share }, az RK4 csak 2,78-ig stabil.

## Settings that scenes share

group-main = Fő
group-machines = Gépek
group-frames = Ingadozás
group-clock = Játékóra
group-run = Futás
group-world = Világ
param-height = Magasság
help-height = Milyen magasan a talaj fölött.
param-gravity = Gravitáció
help-gravity = Mennyivel nő a lefelé mutató sebesség másodpercenként.
param-speed = Sebesség
help-speed = A mozgás állandó sebessége.
param-compare = Összevetés
help-compare = Mely sávok állnak egymás mellett.
param-fps = Képfrissítés
help-fps = Hány képkockát rajzol a szimulált gép másodpercenként.
param-fps2 = Ikergép
help-fps2 = Egy második gép FPS-e, ugyanazzal a kóddal, körvonallal rajzolva.
param-tuned = Hangolva erre
help-tuned = Az az FPS, amelyhez a kockánkénti sáv állandói készültek.
param-step = Fix időlépés
help-step = Ennyi játékidőt fed le egy FixedUpdate.
param-duration = Időtartam
help-duration = Meddig tart a futás valós időben.
param-jitter = Ingadozás
help-jitter = Minden kocka véletlenszerűen legfeljebb ekkora résszel hosszabb vagy rövidebb.
param-seed = Véletlenmag
help-seed = Ugyanaz a mag ugyanazokat a kockákat adja.
param-hitch = Hosszú kocka
help-hitch = Egy kocka ennyi ideig tart, mint pályabetöltéskor.
param-hitchat = Akadás ideje
help-hitchat = Az ekkor vagy ezután kezdődő első kocka a hosszú.
param-maxdt = Korlát
help-maxdt = A kocka leghosszabb deltája. A többi idő elvész.
param-timescale = Időskála
help-timescale = Minden deltát szoroz: 1 alatt lassítás, 0 a szünet.
group-screen = Képernyő
param-vsync = Vsync
help-vsync = A képernyő frissítése. Dupla puffereléssel minden kocka megvárja a következőt.
param-cycle = Kockák ismétlése
help-cycle = 1 esetén a kockaidők listája a futás végéig ismétlődik.
param-press = Lenyomások
help-press = A gomb lenyomásainak valós időpontjai.
param-integrator = Integrátor
help-integrator = Hogyan lesz a sebességből út egy frissítésben.
integrator-semi-implicit = Előbb sebesség
integrator-explicit = Előbb hely
integrator-average = Átlagsebesség
integrator-rk4 = Runge–Kutta 4
param-damping = Csillapítás
help-damping = Hogyan hat az ellenállás egy frissítésben. Ez motoronként más.
damping-linear = Lineáris
damping-implicit = Implicit
damping-exp = Exponenciális

## Motion

scene-motion = Mozgás
question-motion = Egy mozgás, négyféle kód. Ki áll meg a célvonalon?
group-motion = Mozgás
param-v0 = Kezdősebesség
help-v0 = A sebesség a 0 időpontban.
param-accel = Gyorsulás
help-accel = Mennyivel nő a sebesség másodpercenként.
param-drag = Ellenállás
help-drag = A sebességével arányosan lassítja a testet.
preset-constant-speed = Állandó sebesség
preset-acceleration = Gyorsulás
preset-drag = Ellenállás
preset-thrown-upward = Feldobás
preset-missed-refresh = Lekésett frissítés

## Jump

scene-jump = Ugrás
question-jump = Ki éri el a párkányt ({ $height })? Szóköz: új ugrás.
question-jump-mistaken = Az indulás { $launch } lenne. Mit csinál ez a kód?
group-mistakes = Hibák
param-launch = Indulási sebesség
help-launch = Honnan jön az elrugaszkodás sebessége.
launch-formula = √(2·g·h)
launch-guess = Tipp: 9
launch-wrong-sign = Rossz előjel
param-grounded = Talajvizsgálat
help-grounded = Nélküle a levegőben is lehet újra ugrani.
grounded-checked = Csak a talajon
grounded-unchecked = Nincs
param-landing = A talajon
help-landing = Sok útmutató a talajon v-t −2-re állítja. Ez nem törölheti az ugrást.
landing-stop = Megáll
landing-always = v = −2, mindig
landing-falling = v = −2, ha esik
preset-hero = 2,5 m magas
preset-child = Gyerek
preset-kangaroo = Kenguru
preset-average = Átlagsebesség
preset-guess = Tippelt sebesség
preset-air-jump = Ugrás a levegőben
preset-erased = Törölt ugrás
preset-wrong-sign = Rossz előjel
remark-launch = v₀ = { $launch }
remark-restarts = t ugrásonként újraindul
heading-apex = csúcs (cél { $height })
heading-airtime = repülés
jump-reaches = Eléri a párkányt
jump-lands = sikerült
jump-none = nincs ugrás
jump-short = { $short } hiányzik
jump-gap =
    { $gap } hiányzik
    −{ $gap }
jump-on-one = { $fps } mellett: { $outcome }.
jump-on-both = Mindkét gépen: { $outcome }.
jump-off-on-both = { $fps }: { $outcome }, { $other_fps }: { $other }.
jump-only-on-one = { $reaching } mellett eléri, { $missing } mellett nem.
jump-too-high = { $excess } a többlet
jump-too-slow = { $times }× lassabb
jump-too-fast = { $times }× gyorsabb
jump-at-other-pace = { $fps }: { $outcome }, { $exact } helyett { $airtime } alatt.
jump-still-flying = { $fps }: { $outcome }, és { $time } után is repül.
jump-guessed = A tippelt 9 m/s csúcsa { $apex }, nem { $height }.
jump-in-the-air = A levegőben újra ugrik, a csúcs { $apex }.
jump-still-rising = { $fps } mellett a végén még emelkedik: { $apex }.
jump-erased = Sosem száll fel: v = −2 minden ugrást töröl.
jump-never-leaves = Sosem száll fel: egy frissítésnyi gravitáció erősebb.
jump-nan = √({ $under_root }) nem szám, és a NaN átterjed v-re és x-re.

## Input

scene-input = Bemenet
question-input = Minden lenyomásból pontosan egy ugrás lesz?
group-key = Gomb
param-kick = Lökés
help-kick = Ennyi sebességet ad egy lenyomás. Mennyiség, ezért nem kap dt-t.
param-push = Tolás
help-push = Gyorsulás, amíg a gomb le van nyomva. Ráta, ezért kap dt-t.
param-read = A kód kérdése
help-read = A lenyomás egy kockáig igaz. A nyomva tartás itt 0,1 s-ig.
read-pressed = Most nyomták le?
read-held = Nyomva tartják?
lane-in-update = Update-ben
lane-in-fixed = FixedUpdate-ben
lane-latched = Reteszelve
preset-editor-and-build = Szerkesztő és build
preset-slow-editor = Lassú szerkesztő
preset-fast-build = Gyors build
preset-held-key = Nyomva tartás
heading-presses = egyszer észlelve
heading-holds = tartás észlelve
heading-faults = hibák
press-once = egyszer
press-held = tartva
press-lost = elveszett
press-doubled = dupla
press-repeated = ×{ $count }
press-mark =
    { $fate }
    ×{ $count }
close-up =
    utolsó lenyomás, { $fps }: { $fate }
    { $fps }: { $fate }
close-up-waiting =
    { $fps }: még nincs lenyomás
    { $fps }
input-no-fault = nincs
input-count-lost = { $count } kiesett
input-count-doubled = { $count } dupla
input-count-wrong = { $count } hibás
input-no-press = Még nincs lenyomás. Nyomj szóközt vagy Ugrást.
input-no-counter = Nincs ítélet: a szabályban nincs „seen” számláló.
input-unsettled = Nincs ítélet: a lenyomás után már nincs lépés.
input-all-once = Mind a(z) { $count } lenyomás pontosan egyszer számít.
input-held = A nyomva tartást mindig észleli: { $count } / { $count }.
input-lost = { $fps } mellett { $count } elveszett
input-doubled = { $fps } mellett { $count } dupla
input-lost-and-doubled = { $fps } mellett { $lost } elveszett és { $doubled } dupla
input-faults = Hiba: { $first }.
input-faults-on-both = Hiba: { $first }, { $second }.

## Tunnelling

scene-tunnel = Átesés
question-tunnel = Egy kocka hosszú. Tart a padló?
question-tunnel-steady = Minden kocka egyforma. Mekkora dobást bír a padló?
group-loops = Ciklusok
param-throw = Dobás
help-throw = A labda kezdősebessége lefelé.
param-thickness = Padló
help-thickness = Milyen vastag a padló.
param-collision = Ütközésvizsgálat
help-collision = Hol van most a labda, vagy min haladt át az előző frissítés óta.
collision-overlap = A padlóban van?
collision-swept = Söprés: átment?
lane-variable = Változó lépés
lane-clamped = Korlátos delta
lane-substeps = Allépések
preset-long-frame = Egy hosszú kocka
preset-steady-frames = Nincs hosszú kocka
preset-fast-ball = Gyors labda
preset-swept = Söprő vizsgálat
remark-variable = dt az egész kocka
remark-clamped = dt legfeljebb { $maxdt }
remark-substeps = szeletek, max. { $step }
remark-fixed = dt mindig { $step }
heading-floor = a labda
heading-move = lépés a padlónál
floor-holds = pattan
floor-missed = átesik
graph-long-frame =
    hosszú kocka
    hosszú
tunnel-falls = Átesik: { $moved } lépés átugrik { $floor } padlót.
tunnel-one-move = egy mozdulat: { $length }
tunnel-thick = { $thickness } vastag
tunnel-falls-on-one = Csak { $fps } mellett esik át, { $moved } lépéssel.
tunnel-sinks = Átsüllyed: a padlóban semmi sem állítja meg.
tunnel-holds = Tart: { $moved } lépés nem ugorhat át { $floor } padlót.
tunnel-slowed = Tart, de lassítás árán: { $lost } elvész.
tunnel-lucky = Szerencséből tart: a(z) { $moved } lépés épp benne végződött.
tunnel-swept = Tart: a söprés { $moved } lépést is elkap.
tunnel-stays-above = A labda sosem kerül a padló alá.
tunnel-not-there = A labda nem ér le a futás alatt.
verdict-no-long-frame = Nincs ítélet: a hosszú kocka nem fér a futásba.

## Drawing between steps

scene-smooth = Simítás
question-smooth = A képkockák lépések közé esnek. Melyik labda mozog simán?
param-camera = Kamera
help-camera = Az együtt sikló kamera minden egyenetlenséget rázkódásként mutat.
camera-still = Álló
camera-following = Követő
compare-usual = A szokásos négy
compare-apparatus = Az Apparatus kettője
compare-all = Mind a hat
lane-last-step = Utolsó lépés
lane-interpolated = Interpolált
lane-extrapolated = Extrapolált
lane-frame-ratio = Steady Frame Ratio
lane-future-factor = Steady Future Factor
lane-split = Update-ben mozog
preset-slow-steps = Ritka lépések
preset-real-rates = 50 Hz-es lépések
preset-camera = Kamerarázkódás
preset-apparatus = Apparatus
remark-ahead = egy lépéssel előrébb
axis-drawn =
    kirajzolt út kockánként (m)
    m / kocka
stage-accumulator = gyűjtő
stage-blend = arány { $blend }
stage-judders = akadozik
smooth-past-wall =
    { $gap } a falon túl
    { $gap } túlfutás
calls-unity =
    FixedUpdate ×{ $steps } → Update → LateUpdate
    lépés ×{ $steps } → Update → Late
calls-apparatus =
    steady tick ×{ $steps } → tick → presentation tick
    steady ×{ $steps } → tick → presentation
    steady ×{ $steps } → tick → present
stage-time-lost = { $time } elveszett
stage-time-frozen = { $time } óta áll
stage-time-behind = { $time } lemaradás
stage-time-late = { $time } késés
stage-time-early = { $time } sietés
stage-on-time = pontos
stage-real-time = valós idő
heading-frozen = álló kockák
heading-delay = késés
probe-drawn = { $distance }, { $steps } lépés után
smooth-judders = Akadozik: { $fps } mellett { $frozen } / { $frames } kocka áll.
smooth-shakes = Egyenetlen: { $fps } mellett { $shake } a rázkódás.
smooth-slow-frame = Nem sima: { $fps } mellett egy kocka { $length } hosszú.
smooth-falls-behind = Lemarad: { $fps } mellett { $lost } elvész.
smooth-late = Sima, de { $delay } késéssel.
smooth-early = Sima, de { $delay } előnnyel.
smooth-overshoots = Sima, de fordulóban { $overshoot } mélyen a falba megy.
smooth-but-differs = Sima, de FPS-függő: { $gap } az eltérés.
smooth-ahead = Sima és pontos: legfeljebb { $step } előnnyel számol.
smooth-on-time = Ebben a futásban sima és pontos.
smooth-too-few = Túl kevés kocka vagy lépés esik a fordulók közé.
param-teleport = Teleport
help-teleport = A labda az egyik faltól a másikig ugrik. Ilyenkor a keverést újra kell kezdeni.
teleport-off = Nincs
teleport-smeared = Újrakezdés nélkül
teleport-reset = Újrakezdéssel
preset-teleport = Teleport
stage-smears = elkenődik
smooth-smears = Elkeni a teleportot: { $fps } mellett { $frames } kocka útközben rajzolja.

## The spiral of death

scene-spiral = Halálspirál
question-spiral = A játék terhelése megnő. Melyik ciklus fullad be?
group-load = Terhelés
param-busycost = Terhelt lépés
help-busycost = Egy lépés valós számítási ideje terhelés alatt.
param-stepcost = Nyugodt lépés
help-stepcost = Egy lépés valós számítási ideje máskor.
param-framecost = Kocka költsége
help-framecost = Egy kocka kirajzolásának valós ideje, lépések nélkül.
param-busyat = Terhelés ekkor
help-busyat = Mikor kezdődik a terhelés.
param-busyfor = Terhelés hossza
help-busyfor = Meddig tart a terhelés.
param-maxsteps = Max. lépés
help-maxsteps = Hány lépést futtathat egy kocka a két korlátos sávban.
param-cap = FPS-korlát
help-cap = Korláttal a korán kész kocka alszik, amíg jöhet a következő.
cap-on = Alvás az FPS-ig
cap-off = Nincs
lane-catch-up = Mindig behozza
lane-drop-debt = Korlát, eldobja
lane-keep-debt = Korlát, megtartja
machine-capped = max. { $fps }
machine-uncapped = korlátlan
preset-light-load = Kis terhelés
preset-sagging = Belassulás
preset-spiral = Spirál
preset-no-way-out = Nincs kiút
remark-all-steps = minden esedékes lépés fut
remark-most-steps = kockánként max. { $most },
remark-dropped = a többi elvész
remark-kept = a többi megmarad
axis-frame-time =
    kockaidő (ms): alul munka, felül alvás
    ms: munka és alvás
    ms
graph-busy = terhelés
stage-falls-to = mélypont: { $fps }
stage-lowest = min. { $fps }
heading-lowest-rate = legkisebb FPS
heading-behind = lemaradás
probe-work = { $steps } lépés, { $work } munka, { $sleep } alvás
spiral-of-death = Spirál: { $step } lépés ára { $cost }, a kockaidő { $longest } lesz.
spiral-of-death-scaled = Spirál: { $step } alatt { $cost } munka, a kockaidő { $longest } lesz.
spiral-freezes = Lefagy: az utolsó { $left } alatt nincs új kocka.
spiral-drops = Legalább { $lowest } marad, lassítva: { $lost } végleg elvész.
spiral-repays = Legalább { $lowest } marad, majd gyorsítva behoz ennyit: { $debt }.
spiral-owes = Legalább { $lowest } marad, de a végén { $debt } a tartozás.
spiral-sleeps = { $fps } marad, az alvás aránya { $share }.
spiral-sags = Leesik ide: { $lowest }, de tartja az időt.

## The ship

scene-ship = Űrhajó
question-ship = Minden hajót ugyanaz irányít. Vedd át a nyilakkal!
group-ship = Űrhajó
param-mode = Mozgás
help-mode = Két gomb együtt √2 hosszú átlót ad, ha nincs normálva.
mode-fly = Repülés
mode-walk = Séta
mode-walk-normalized = Séta, normálva
param-thrust = Tolóerő
help-thrust = Az űrhajó gyorsulása az orra irányában.
param-turn = Fordulás
help-turn = Milyen gyorsan fordul az űrhajó.
param-left = Bal gomb
help-left = Mikor nyomják le, engedik fel, nyomják le a bal gombot, és így tovább.
param-right = Jobb gomb
help-right = Ugyanez a jobb gombra.
param-up = Előre gomb
help-up = Ugyanez az előre gombra.
param-down = Hátra gomb
help-down = Ugyanez a hátra gombra.
preset-flight = Repülés
preset-two-machines = Két gép
preset-walk = Gyors átlók
preset-walk-normalized = Normált séta
axis-speed =
    sebesség (m/s)
    m/s
graph-walking-speed = beállított
gauge-radar =
    radar { $value }, 30°/s
    radar { $value }
gauge-health =
    élet { $value }, +8%/s
    élet { $value }
gauge-timer =
    óra { $value }, visszaszámol
    óra { $value }
stage-wraps = A szélek körbeérnek
stage-off = { $gap } eltérés
heading-travelled = út
heading-apart = eltérés a fixtől
ship-pace = { $fps } mellett a tempó { $pace }. Az eltérés { $gap }.
ship-drifts = { $gap } távol végez a fix lépésű hajótól.
ship-fixed = { $steps } egyforma lépést tesz, bármit csinál a(z) { $frames } kocka.
ship-sliced = Ez a motor a képkockákból vágja a lépéseket: nem fixek.
ship-parked = Ebben a futásban egy gomb sem mozdítja meg.
ship-fixed-on-both = { $gap } az eltérés, mert a gépek máskor olvassák a gombokat.
ship-ends-apart = A két gép a végén { $gap } távolságra van.
walk-too-fast = Átlósan { $speed } helyett { $fastest }.
walk-even = Egy irányban sem több, mint { $fastest }.
walk-straight = { $fastest } sebességgel megy, átlósan soha.

## Falling

scene-fall = Esés
question-fall = Megkülönbözteti a játék az acélt a papírtól?
question-fall-formulas = Négy képlet ugyanarra. Melyik esik helyesen?
compare-bodies = Három test
compare-formulas = Képletek
lane-game = Mint a játékban
lane-ping-pong = Pingponglabda
lane-steel = Acélgolyó
lane-sheet = Papírlap
lane-linear = Lineáris
lane-implicit = Implicit
lane-exp = Exponenciális
lane-unclamped = Korlát nélkül
preset-three-bodies = Három test
preset-formulas = Képletek
preset-reversed = Túl nagy ellenállás
remark-no-mass = nincs tömeg, felület
remark-body = { $grams } g, { $area } cm², cd { $cd }
axis-falling =
    sebesség lefelé (m/s)
    lefelé (m/s)
    m/s
graph-terminal =
    végsebesség { $speed }
    { $speed }
fall-alike = A szabály nem ismer tömeget: mindhárom útja { $fallen }.
fall-all-alike =
    egyformán esnek
    együtt
fall-in-real-air =
    valódi levegő: { $speed }
    { $speed }
fall-share = A végsebesség ({ $terminal }) ennyi része: { $share }.
fall-unstable = Instabil: a lépés { $step }, a határ pedig { $limit }.
fall-reverses = Felfelé esik: drag × step = { $share } megfordítja v-t.
fall-upward =
    felfelé esik
    felfelé
fall-turns = Túl nagy: drag × step = { $share } megfordítja v-t.
fall-no-drag = Ellenállás nélkül csak gyorsul: { $speed }.

## Rounding

scene-precision = Kerekítés
question-precision = Melyik platform tartja a menetrendet, a szaggatott keretet?
question-precision-snapshots = Melyik platform ér vissza minden kör után a keretébe?
stage-timetable = menetrend, { $time } után
lane-summed = Összegzett hely
lane-float-clock = Összegzett óra
lane-exact-clock = Pontos óra
preset-first-seconds = Első másodpercek
preset-one-hour = Egy óra
preset-working-day = Nyolc óra
preset-two-days = Két nap
remark-float-position = x és v 32 bites float
remark-float-clock = t 32 bites float
remark-exact-clock = az idő egész ütemekben
axis-drift =
    előny a menetrendhez (s)
    előny (s)
heading-drift = előny
probe-drift = { $drift }, { $frames } kocka után
precision-none = { $frames } kocka után sincs csúszás: nincs összegzés.
precision-no-drift = { $frames } kocka után sincs csúszás: az összeg pontos.
precision-early = A kerekítés miatt { $fps } mellett { $drift } az előny.
precision-late = A kerekítés miatt { $fps } mellett { $drift } a késés.
precision-stopped = { $fps } mellett az óra megáll ({ $reading }): dt túl kicsi.
precision-leaves-rail = { $fps } mellett kisiklik: egy lépés hosszabb a sínnél.

## Following

scene-follow = Követés
question-follow = A kamera követi a figurát. Húzd el a figurát: melyik éri utol?
param-fraction = Arány kockánként
help-fraction = A távolság ekkora részét teszi meg az első sáv kockánként.
param-halflife = Felezési idő
help-halflife = Ennyi idő alatt kell a többi sávnak megfeleznie a távolságot.
param-target = Cél
help-target = Mikor mozdul a cél, és hová.
lane-constant = Állandó arány
lane-times-dt = k · dt
lane-decay = 1 − exp(−k·dt)
preset-slow-frames = Lassú kockák
preset-laptop-and-desktop = 30 és 144 FPS
preset-hopping-target = Ugráló cél
preset-camera-hitch = Egy hosszú kocka
remark-half-life = { $fps }: felezés { $time }
remark-rate = k = { $rate }
remark-share = { $fps }: kockánként { $share }
follow-overshoots = { $fps } mellett túlfut, ennyivel: { $gap }. A k × dt { $share }, több a teljes távnál.
follow-half-life = Az FPS-hez kötött: { $fps } mellett a felezés { $time }, nem { $wanted }.

## Timers

scene-timers = Időzítők
question-timers = A fegyvernek percenként { $rate } lövést kell leadnia. Melyiknek sikerül?
param-rate = Tűzgyorsaság
help-rate = Hány lövést kell leadnia a fegyvernek egy perc alatt.
compare-waits = Várakozások
compare-clumps = Több egy kockában
lane-count-frames = Kockaszámlálás
lane-reset = Nullázás
lane-subtract = Kivonás
lane-all-due = Behozás
lane-wait = Korutin
lane-spread = Saját pillanat
preset-machine-gun = Percenként 600
preset-coroutine = Korutin várakozása
preset-slow-gun = Nagyon lassú gép
preset-particles = Részecskék
remark-while = mint while (timer >= period)
remark-wait = mint WaitForSeconds(period)
remark-age = mind a korával előrébb
axis-shots = lövések
heading-shots-off = eltérés az ütemtől
probe-shots = lövés ebben a kockában: { $count }
stage-rate = { $rate }
stage-rate-at = { $fps }: { $rate }
timers-wrong-rate = { $fps } mellett percenként { $rate } lövés, nem { $wanted }.
timers-uneven = Időben végez, de { $fps } mellett akár { $off } lövés az eltérés.
timers-clumps = Tartja az ütemet, de { $fps } mellett akár { $burst } lövés indul együtt.
timers-spreads = Tartja az ütemet, és minden lövés a saját pillanatából indul.
timers-on-time = Tartja az ütemet: minden lövés az esedékes kockában jön.

## Pause

scene-pause = Szünet
question-pause = Az időskála 0-ra esik. Előtűnik a menü, és túléli a sebességmérő?
question-pause-slowed = A játék lelassul. A menünek is lassulnia kell?
group-pause = Szünet
param-pausescale = Skála a szünetben
help-pausescale = A szünetben minden deltát szoroz: 0 megállít, a több lassít.
param-pauseat = Szünet kezdete
help-pauseat = Az ettől kezdődő kockák a szünetbe esnek.
param-pausefor = Szünet hossza
help-pausefor = Meddig tart a szünet valós időben.
param-fade = Áttűnés
help-fade = Mennyi idő alatt tűnjön elő a menü.
lane-scaled = Áttűnés dt-vel
lane-unscaled = Skálázatlanul
lane-divided = Osztás dt-vel
lane-guarded = Előbb dt > 0
preset-pause-menu = Szünet menü
preset-hit-stop = Találati megállás
axis-menu = a menü fedése
axis-gauge = műszer (m/s)
heading-game-time = játékidő
probe-deltas = dt { $delta }, unscaledDt { $length }
stage-paused = szünet
stage-slowed = idő { $scale }
stage-menu = menü { $share }
stage-speed = tempó { $speed }
pause-never-comes = Nincs ítélet: egy kocka sem kezdődik a szünetben.
pause-nan = { $time } után a(z) { $name } nem szám, mint 0/0 után.
pause-never-shows = A menü sosem jelenik meg: az áttűnés áll a szünetben.
pause-wrong-pace = A menü a valós sebesség { $pace } részével tűnik elő.
pause-strays = Az áttűnés valós időben indul, de nem tartja.
pause-real-time = A menü valós időben tűnik elő, ahogy kell.
pause-guarded = Bár a dt 0 a szünetben, a(z) { $name } szám marad.
pause-never-zero = Itt a dt sosem 0, így a(z) { $name } szám marad.

## Replay

scene-replay = Visszajátszás
question-replay = Két gép ugyanazokat a gombokat játssza le. Ugyanúgy haladnak?
lane-by-clock = Óra szerint
lane-by-step = Lépés szerint
lane-dropping = Lépést dob el
preset-same-keys = Ugyanazok a gombok
preset-uneven-frames = Egyenetlen kockák
preset-ten-seconds = Tíz másodperc
remark-by-clock = gombok a kocka szerint
remark-by-step = e lépés rögzített gombjai
remark-drops = lépésenként, kockánként { $most }
heading-off-recording = eltérés a felvételtől
stage-parts =
    eltér: { $step }. lépés
    { $step }. lépés
stage-in-step = lépésről lépésre
stage-steps-behind =
    { $count } lépés lemaradás
    −{ $count }
replay-parts = { $fps } mellett a(z) { $step }. lépésnél eltér a felvételtől, a végén { $gap } az eltérés.
replay-behind = Minden lépés egyezik, de { $fps } mellett csak { $steps } / { $due } futott le.
replay-repeats = Minden lépés egyezik a felvétellel.

## Sandbox

scene-sandbox = Homokozó
question-sandbox = Írj saját szabályt. Ugyanazt teszi mindkét gépen?
param-watch = Figyelés
help-watch = A kirajzolt változó. Ha nincs ilyen, az első, amelyet a szabály módosít.
axis-change =
    { $name } változása másodpercenként
    változás / s
heading-variable = { $name }
heading-change = terület = változás

## The editor

edit = Kód szerkesztése
edit-lane = { $lane } kódjának szerkesztése
focus-on = { $lane } nagyítása
focus-all = Mind
versus = Összevetés
versus-none = Semmivel
position-graph = Helygrafikon
loop = Játékhurok
loop-copy = A hurok másolása ehhez
loop-on = Következő sor
loop-back = Előző sor
loop-invitation = Minden kocka tölti a tartályt, minden lépés üríti. Nézd végig soronként.
loop-too-long = Ez a kocka túl késői ahhoz, hogy végig lehessen nézni.
loop-measure = A(z) { $frame }. kocka { $time } ideig tartott.
loop-clamp = A korlát { $most } hosszúra vágja. A többi { $lost } elvész.
loop-no-clamp = Ez a(z) { $most } korláton belül van, semmi sem vész el.
loop-scale = Az időskála { $time } játékidőt csinál belőle.
loop-fill = A kocka ideje, { $time }, hozzáadódik a maradékhoz ({ $before }): { $level }.
loop-due = { $level } elég egy { $step } hosszú lépéshez.
loop-not-due = { $level } kevesebb egy lépésnél ({ $step }), a ciklus véget ér.
loop-limit = A kocka elérte a lépések korlátját ({ $steps }), a ciklus véget ér.
loop-step = A kocka { $number }. lépése viszi tovább a játékot. Mindig ugyanolyan hosszú: { $step }.
loop-drain = A lépés elhasználta az idejét, marad { $level }.
loop-drop = A le nem futott egész lépések elvesznek: { $lost }.
loop-alpha = A maradék { $level } lesz az alpha: { $alpha } rész a következő lépésig.
loop-update = Az Update egyszer fut le, akárhány lépés volt.
loop-draw = A(z) { $frame }. kocka kirajzolva. Lépések: { $steps }. Marad a következőre: { $level }.
caption-edited = módosítva
editor-label = Kód: { $lane }
editor-close = Szerkesztő bezárása
undo = Visszavonás
redo = Újra
editor-restore = Eredeti
editor-watching = Figyel: { $name }
editor-fine = Gépelés közben fut, és a link őrzi a módosításaidat.
editor-mistake = Még nem futott: { $mistake }
editor-hint = Tipp: { $hint }
editor-more-fields = További mezők
editor-show-as = Nézet
editor-as-rule = A szabály
editor-printed = Beilleszthető a projektedbe. Módosításhoz válaszd: „A szabály”.

## Mistakes in rules

rule-in-lane = rule.{ $lane }: { $remark }
rule-at = { $line }. sor, { $column }. oszlop: { $remark }
rule-too-long = egy szabály legfeljebb { $most } KB lehet.
rule-too-deep = ez { $most } szintnél mélyebben van beágyazva.
rule-unexpected = ez kellene: { $wanted }, de ez áll itt: „{ $found }”.
rule-ends-early = ez kellene: { $wanted }, de a szabály itt véget ér.
rule-wanted-top = változó, „void Update()” vagy „void FixedUpdate()”
rule-wanted-symbol = „{ $symbol }”
rule-wanted-name = név
rule-wanted-value = érték
rule-wanted-operator = műveleti jel
rule-wanted-vector = Vector2 vagy Vector3
rule-wanted-assignment = értékadás, például „=” vagy „+=”
rule-open-comment = ezt a megjegyzést nem zárja le „*/”.
rule-no-loops = a szabályokban nincs ciklus. A játékciklus hívja újra és újra az Update-et.
rule-unknown-callback = a ciklus a Start, FixedUpdate, Update és LateUpdate függvényt hívja, ezt nem: „{ $name }”. Hívd meg valamelyikből.
rule-unknown-type = nincs „{ $name }” típus. Ezek vannak: double, float, int, bool, Vector2, Vector3.
rule-no-such-statement = a szabályokban nincs „{ $word }”. Használj if-et és else-t, várakozáshoz időzítőt: „t += dt”.
rule-no-text = a szabályban csak szám, vektor és bool van. Szöveg csak gombot nevezhet meg.
rule-var-without-value = a „var” kezdőértékből kapja a típusát.
rule-no-engine = itt nincs „{ $name }”.
rule-advised = { $unknown } { $advice }
advice-transform = Használható: transform.position, Translate, Rotate, valamint a CharacterController Move és isGrounded tagja.
advice-rigidbody = Itt nem fut fizikai motor. Tárolj saját sebességet, és dt-vel szorozva add a transform.position-höz.
advice-ground = A talaj sík, ezt vizsgáld: „transform.position.y <= 0”.
advice-other-object = Csak ez az egy objektum van. A másik helyét tartsd saját Vector3-ban.
advice-input = Használd ezeket: Input.GetKey, GetKeyDown, GetButtonDown, GetAxis, vagy egyszerűen „pressed” és „held”.
advice-random = Használd a random()-ot: 0 és 1 közötti számot ad.
advice-time = Olvasható: Time.deltaTime, Time.fixedDeltaTime és Time.time. Az időskála csúszkája a Több alatt van.
advice-maths = Írd ki x, y, z és sqrt, sin, lerp segítségével.
rule-wanted-key = nevezd meg itt a gombot: KeyCode.Space vagy "Jump".
rule-no-such-key = „{ $name }” itt sosem nyomódik le. Van szóköz, nyilak, és W, A, S, D.
rule-calls-itself = „{ $name }” önmagát hívja, így talán sosem ér véget. Az ismétlést a játékciklus végzi.
rule-gives-nothing = „{ $name }” nem ad értéket.
rule-returns-nothing = ez a függvény void, így nem adhat vissza értéket.
rule-value-unused = ezt az értéket semmi sem használja. Add értékül egy változónak.
rule-helper-too-rich = értéket adó függvény itt csak deklarálhat, vizsgálhat és visszatérhet. Legyen void, az eredményt tartsd változóban.
rule-random-twice = ez a véletlen szám kétszer kell. Előbb tedd az Update egy változójába.
rule-too-large = a függvényhívásokat kifejtve ez a szabály túl nagy.
rule-too-costly = ez a szabály frissítésenként legfeljebb { $each } műveletet végez. Ez összesen { $all } milliárd, a határ { $most } milliárd. Hívj kevesebb függvényt, csökkentsd a duration vagy növeld a step értékét.
rule-declared-twice = „{ $name }” kétszer van deklarálva.
rule-bad-number = „{ $number }” nem szám.
rule-int-too-large = { $number } túl nagy az int-hez. „.0” hozzáadásával double lesz.
rule-unknown-variable = nincs „{ $name }” változó.
rule-unknown-function = nincs „{ $name }” függvény.
rule-these-exist = { $unknown } Ezek vannak: { $known }.
rule-did-you-mean = { $unknown } Erre gondoltál: „{ $name }”?
rule-unknown-member = { $owner }: nincs „{ $name }” tagja.
rule-argument-count = { $name } { $count } értéket vár.
rule-read-only = „{ $name }” adott, nem módosítható.
rule-not-assignable = csak változónak lehet értéket adni.
rule-wrong-type = { $wanted } kellene, de ez { $found }.
rule-bad-operands = „{ $sign }” nem működik ezeken: { $left } és { $right }.
rule-integer-division = { $above } / { $below } egész osztás, értéke { $result }. Írd így: { $above }.0 / { $below }.
rule-does-nothing = nincs Update vagy FixedUpdate, így semmi sem változik.
rule-nan = „{ $name }” NaN a(z) { $frame }. kockától ({ $fps }). Keress 0 / 0-t vagy negatív szám gyökét.
rule-infinite = „{ $name }” végtelen a(z) { $frame }. kockától ({ $fps }): nullával osztás történt, vagy túl nagyra nőtt.
rule-overflow = egy int túlcsordult a(z) { $frame }. kockában ({ $fps }). Legfeljebb 2147483647 fér bele.
rule-stopped = a(z) { $frame }. kockában ({ $fps }) egész osztás történt nullával, ez leállította a futást.
rule-needs-press = a szabály a szóközre vár, de nincs lenyomás. Nyomd le lejátszás közben, vagy add hozzá: press=0.

## Hints on rules that run

hint-units = „{ $name }” egysége { $unit }, de „{ $other }” egysége { $found }: { $cure }.
cure-multiply = szorozz dt-vel
cure-one-dt-less = eggyel több benne a dt
cure-units = ellenőrizd a képletet vagy a megjegyzések egységeit
hint-constant = „{ $name }” minden kockában ugyanannyit változik, bármilyen rövid. Vegyél másodpercenkénti rátát, és szorozd dt-vel.
hint-factor = „{ $name }” minden kockában ugyanazzal szorzódik. 60 FPS-re hangolt szorzóhoz: pow(factor, 60 * dt).
hint-share = „{ $name }” minden kockában ugyanakkora hányaddal mozdul. A hányad legyen 1 - exp(-rate * dt).
hint-dt-twice = „{ $name }” növekményében kétszer van dt, így a rövidebb kockák lassítják. Egyszer szorozz dt-vel.
hint-chance = minden kockában ugyanakkora az esély, így több kocka több találat. Hasonlíts ehhez: 1 - exp(-rate * dt).
hint-integer-division = ez egész osztás, { $above } / { $below }, értéke { $result }. Legyen az egyik float.
scene-gallery = Hibajavítás
param-bug = Hiba
help-bug = A galéria melyik hibája nyíljon meg. Saját szabályt, célt és alapértékeket hoz.
heading-from-goal = a céltól
axis-change-in =
    { $name } változása ({ $unit })
    { $unit }
show-cure = Megoldás
judging = A cél ellenőrzése minden FPS-sel…
status-met = Cél teljesítve. { $why }
status-missed = Még nem. { $evidence }
sweep-goal-met = { $lowest } fölött legfeljebb { $tolerance } az eltérés a céltól.
sweep-goal-mean-met = { $seeds } futás átlaga és szórása megfelel a célnak, { $lowest } fölött.
sweep-goal-missed = { $pace } mellett { $miss } az eltérés, a megengedett { $tolerance }.
sweep-goal-mean-missed = { $pace } mellett { $seeds } futás átlagának eltérése { $miss }, a megengedett { $tolerance }.
sweep-goal-spread-missed = { $pace } mellett a szórás { $spread }, pedig kb. { $wanted } kellene.
sweep-goal-clock = A számok jók, de { $name } csak az órát követi: lökés után visszaugrik.
bug-gravity-only = Mozgás dt nélkül
goal-gravity-only = Essen 40 m-t 2 s alatt, minden gépen.
cured-gravity-only = Mindkét sor ráta, így mindkettő kap dt-t. A régi és az új sebesség átlagával pontos lesz.
bug-dt-twice = dt kétszer
goal-dt-twice = Mozogjon 100 px-t másodpercenként, minden gépen.
cured-dt-twice = A sebességet egyszer szorozzuk dt-vel. Az óriási állandó csak elrejtette a másodikat.
bug-mouse = Egér szorozva dt-vel
goal-mouse = Forduljon 0,1°-ot egérlépésenként, minden gépen.
cured-mouse = Az egér mennyiséget ad, amely eleve nő a kockával. Csak a ráta, például a karé, kap dt-t.
trial-mouse = A számok jók, de más egérmozgásnál nem követi a MouseCounts() értékét.
bug-friction = Súrlódás kockánként
goal-friction = Csússzon kb. 1,6 m-t, mint 60 FPS mellett.
cured-friction = A szorzó a kitevőben kapja a dt-t. Pontos akkor lesz, ha az út is a sebesség görbéjét követi.
bug-lerp = Lerp állandóval
goal-lerp = Közelítsen úgy, mint 60 FPS mellett, minden gépen.
cured-lerp = A maradék távolság minden kockában szorzódik, ezért a dt a kitevőbe való.
bug-spring = Merev rugó
goal-spring = Álljon be a rugó, még 5 FPS mellett is.
cured-spring = A merev rugó hosszú kockában túllendül. Rövid fix lépésekkel minden FPS-en stabil.
bug-chance = Esély kockánként
goal-chance = Legyen kb. 6 véletlen szikra 10 s alatt, minden gépen.
cured-chance = Az esélyhez kell a kocka hossza: másodpercenkénti rátával 1 − e^(−rate·dt).
bug-shove = Véletlen lökés
goal-shove = Vándoroljon kb. 7,7 px-t 1 s alatt, minden gépen.
cured-shove = A véletlen lépések részben kioltják egymást, a szórás a számuk gyökével nő. A zaj √dt-t kap.
bug-whole-pixel = Egész pixelek
goal-whole-pixel = Mozogjon 100 px-t másodpercenként, minden gépen.
cured-whole-pixel = Az int minden kockában eldobja a törtrészt. Tartsd meg a pontos helyet, és csak rajzoláshoz kerekíts.
bug-rounded-speed = Kerekített sebesség
goal-rounded-speed = Legyen az ugrás 45,6 egység magas, minden gépen.
cured-rounded-speed = A sebesség kerekítése FPS-enként másképp módosítja a gravitációt. A Quake III-ban ezért választották a 125 FPS-t.
bug-cooldown = Újratöltés
goal-cooldown = Lőjön percenként 600-at, minden gépen.
cured-cooldown = Az időzítő nullázása időt dob el. Tartsd meg a maradékot, és add le az összes esedékes lövést.
bug-other-tab = Vissza a lapra
goal-other-tab = A 3 s-os akadás után folytassa ugrás nélkül.
gallery-goal = cél: { $name } = { $value }
gallery-mean = cél: átlagosan { $name } = { $value }
cured-other-tab = A dt korlátja megakadályozza, hogy egy hosszú kocka mindent egyszerre mozdítson el. Ára az elveszett idő.
trial-other-tab = Ezt az akadást kezeli, egy későbbi 2 másodperceset viszont nem.
param-engine = Motor
help-engine = Melyik motor ciklusa fut. Hozza a saját alapértékeit és neveit.
engine-plain = Egyszerű ciklus
engine-unity = Unity
engine-unreal = Unreal
engine-unreal-substep = Unreal, allépések
engine-apparatus = Apparatus
engine-godot = Godot
engine-bevy = Bevy
engine-libgdx = libGDX
param-stepcap = Lépéskorlát
help-stepcap = Legfeljebb ennyi lépés fut egy kockában. A többi ideje elvész.
param-frames = Kockaidők
help-frames = Valódi kockaidők ezredmásodpercben. A képfrissítés helyére lépnek.

## The scene

scene-engines = Motorok
question-engines = Mit tesznek a motorok egy hosszú kocka után?
question-engines-steady = Hogyan bontják lépésekre a motorok ugyanazokat a kockákat?
engines-long-frame = hosszú képkocka
group-chosen = Saját ciklus
lane-unity = { engine-unity }
lane-godot = { engine-godot }
lane-unreal = { engine-unreal }
lane-bevy = { engine-bevy }
lane-unreal-substep = { engine-unreal-substep }
lane-chosen = { group-chosen }
preset-stall = 1 s akadás
preset-slow-motion = Lassítás
preset-slow-machine = Lassú gép
preset-fast-machine = Gyors gép
axis-game-time =
    szimulált idő (s)
    idő (s)
axis-steps =
    lépések kockánként
    lépések
heading-most-steps = max. lépés
heading-lost = elveszett
probe-steps = delta { $delta }, lépés: { $steps }
engines-loses = { $lost } végleg elvész. A delta legfeljebb { $delta }.
engines-physics-loses = A fizikából { $lost } elvész, a delta mégis { $delta }.
engines-idles = Nem veszít időt. Lépés nélküli kocka: { $idle } / { $count }.
engines-keeps-up = Nem veszít időt, kockánként legfeljebb { $most } lépéssel.

## Captures

capture = Valódi kockaidők
machine-captured = mérés
capture-intro = Futtasd a jelenetet a saját játékod vagy ez az eszköz kockáival. Húzz ide egy fájlt, válassz egyet, vagy illessz be listát. Semmi sem hagyja el a gépet.
capture-formats = Olvasható: PresentMon, OCAT, FrameView, CapFrameX, MangoHud, FRAPS, az Unreal CSV-profilozója és egyszerű deltalisták.
capture-pick = Fájl választása
capture-paste = Beillesztés
capture-record = Eszköz mérése
capture-run = Szakasz futtatása
capture-drop = Egyenletes kockák
capture-pasted = Beillesztve
capture-this-device = Ez az eszköz
capture-paste-blocked = A vágólap itt le van tiltva. Nyomj Ctrl+V-t, vagy válassz fájlt.
capture-reading = Olvasás…
capture-recording = A kijelző kockáinak mérése. Maradjon látható az ablak.
capture-own-log = lista
capture-source = { $tool }, „{ $column }” oszlop, egység: { $unit }
capture-process = Folyamat
capture-unit = Mértékegység
capture-stream = { $process } ({ $id }), kockák: { $count }
capture-figures = Kockák: { $count }. Átlag { $mean } ({ $rate }), alsó 1% { $low }, legrosszabb { $worst }.
capture-in-use = { $count }, átlag { $rate }
capture-skipped = Kihagyott sorok, { $why }: { $count }.
skipped-no-number = kockaidő nélkül
skipped-not-positive = 0 vagy kisebb idővel
skipped-too-long = 600 s-nál hosszabb
skipped-cut-off = a végén csonka
skipped-streams = túl sok folyamatból
skipped-totals = összegként vagy átlagként
capture-sampled = Ezek a sorok minták, { $gap } távolságra. A köztük lévő kockák nincsenek a fájlban.
capture-left-out = Például a(z) { $line }. sor: „{ $text }”.
capture-maybe-sampled = Minden sor egy képkockának számít. Ha a sorok minták vagy átlagok, a valódi képkockák egyenetlenebbek voltak.
axis-capture = kockaidő (ms)
capture-drag = húzással válassz
capture-from = A szakasz kezdete
capture-stretch = Kockák innen: { $from }, összesen { $count }. Benne lesznek a linkben.
capture-stretch-long = Kockák innen: { $from }, összesen { $count }. Ez túl sok egy linkhez.
capture-ask-stream = Melyik folyamat a játék?
capture-ask-column = Melyik oszlopban vannak a kockaidők?
capture-column = { $title }, például { $sample }
capture-ask-unit = A(z) { $line }. sorban { $sample } áll a(z) „{ $title }” oszlopban. Mi a mértékegysége?
capture-which-unit = Mi a számok mértékegysége?
capture-ask-values = A számok egy irányba haladnak, mint egy óra. Mik ezek?
values-timestamps = A kockák végének időpontjai
values-deltas = A kockák hosszai
scale-s = másodperc
scale-ms = ezredmásodperc
scale-us = mikroszekundum
scale-ns = nanoszekundum
scale-fps = kocka másodpercenként
capture-no-times = Nem találhatók kockaidők. CSV-mérés kell, vagy lista, soronként egy idővel.
capture-shifted = A(z) { $line }. sorban { $cells } cella van { $titles } cím alatt. Tizedesvessző esetén pontosvessző válassza el a cellákat.
capture-source-code = Ez forráskód, nem képkockaidők. A futtatásához ez kell: --rule.
capture-other-json = Ez a JSON nem CapFrameX-felvétel, és nem is egyszerű számlista.
capture-too-large = Egy mérés legfeljebb { $most } MB lehet.
capture-too-many = Egy mérésben legfeljebb { $most } millió kocka lehet.
frames-left-out = Ez a link több valódi kockaidővel készült, mint amennyi belefér. Nyisd meg újra a mérést.
frames-end-early = A valódi képkockák hossza csak { $end }, így a futás ott véget ér ({ $wanted } helyett).
lessons = Leckék
course-invitation = Jósolj, futtasd, magyarázd.
course-finished = Kész leckék: { $finished } / { $count }
course-start = Kezdés
course-go-on = Folytatás
course-answered = { $answered } / { $count } válasz
course-lesson-finished = Kész
title-loop = A játékciklus
title-delta-time = Sebesség szorozva dt-vel
title-area = Az út terület
title-acceleration = Miért nem elég a dt
title-fixed-step = A fix lépés
title-callbacks = Update, FixedUpdate, LateUpdate
title-jump = Az ugrás
title-drag = Ellenállás és súrlódás
title-long-frames = Hosszú kockák
title-spiral = A halálspirál
title-smoothing = Rajzolás a lépések között
title-input = Gombnyomások
title-formulas = Képletek és kerekítés
title-engines = Valódi motorok
title-following = Követő kamera
title-timers = Időzítők és várakozások
title-pause = Szünet és lassítás
title-replay = Visszajátszás
title-real-script = Egy valódi szkript javítása
lesson-open-file = Leckefájl megnyitása…
lesson-open-again = Ez a link egy másik eszközön megnyitott leckefájlhoz tartozik. Nyisd meg itt a fájlt.
lesson-unsaved = A válaszaid nem mentődnek, mert a tároló megtelt vagy le van tiltva. Kilépés előtt mentsd az összegzést.
lesson-step = { $number }. lépés / { $count }
lesson-leave = Kilépés a leckéből
lesson-back = Vissza
lesson-next = Tovább
lesson-run = Futtatás
lesson-to-end = Ugrás a végére
lesson-next-lesson = Következő lecke
lesson-explore = Szabad felfedezés
lesson-prediction = A tipped
lesson-choose-first = Előbb válassz egy választ.
lesson-type-first = Előbb írd be a tipped. Elég egy becslés.
lesson-sketch-first = Előbb rajzold meg a grafikont. Elég egy becslés.
lesson-write-first = Előbb írd le a válaszod.
lesson-your-words = A válaszod a saját szavaiddal
lesson-send = Válaszolok
lesson-hint = Segítség: { $number }/{ $count }
lesson-drag-marker = Húzz
lesson-marker = Ahová a test érkezik
lesson-unreported = A kurzusrendszer nem válaszol, így a legutóbbi válaszaid talán nem számítanak. Kilépés előtt mentsd el őket.
lesson-script-unmended = Az ellenőrző szerint a szkript még nem egyforma minden képfrissítésnél.
lesson-script-feel = Továbbra is azt kell tennie, mint 60 FPS-nél, ahol az eredmény kb. { $value } volt.
sketch-invitation = Rajzold ide a sebességet
sketch-area = A területed: { $area }
sketch-clear = Törlés
sketch-moment = Időpont
sketch-velocity = Sebesség
sketch-with-area = vázlat { $area } területtel
sketch-true-area = A grafikon területe { $area }.
sketch-fits = A vázlatod alakja és területe is egyezik a valódi grafikonéval.
sketch-shape-only = Az alak közel van, de a terület túlságosan eltér.
sketch-area-only = A terület közel van, de az alak más.
sketch-neither = Az alak és a terület is eltér a valódi grafikonétól.
names-of-metres = méter
names-of-metres-per-second = méterpermásodperc méterperszekundum
names-of-seconds = mp másodperc
names-of-milliseconds = ezredmásodperc milliszekundum
names-of-percent = százalék
lesson-not-a-number = „{ $value }” nem szám. Írj ilyet: { $example }.
lesson-you-said = A válaszod: { $answer }
lesson-right = Helyes. { $answer }
lesson-close = Elég közeli: { $said }. A válasz: { $answer }.
lesson-wrong = A helyes válasz: { $answer }
lesson-solved = Megoldva.
lesson-not-yet = Még nincs megoldva. { $why }
goal-unmet = Ez még nem teljesül: { $formula }
goal-off = { $name } most { $value }, a cél: { $wanted }.
goal-under = kevesebb mint { $limit }
goal-at-most = legfeljebb { $limit }
goal-over = több mint { $limit }
goal-at-least = legalább { $limit }
goal-exactly = pontosan { $limit }
goal-other-than = nem { $limit }
lesson-strays = Több változott, mint amit a feladat enged. Lépj egyet vissza, majd újra ide.
lesson-show-solution = Mutass megoldást
lesson-show-again = Megoldás beírása

## The summary that a student hands in, and the teacher’s key

summary-title = A válaszaid
summary-score = Megválaszolva: { $answered } / { $count }. Elsőre helyes: { $right }.
summary-name = Név
summary-copy = Válaszok másolása
summary-save = Válaszok mentése
summary-again = Újrakezdés
summary-again-question = Újrakezded? Újra válaszolhatsz, de az első válaszaid megmaradnak, és azok számítanak.
summary-again-yes = Gyakorlok még
summary-again-no = Mégse
summary-one-file = Egy fájlban van az összes lecke válasza.
summary-restarts = Újrakezdések: { $count }
summary-seed = A számok magja: { $seed }
summary-hints = Megnyitott segítség: { $count }
summary-noted = Nincs pontozva.
summary-block = Az alábbi sorok a tanár táblázatához kellenek. Ne módosítsd őket.
summary-next = Következik: { $title }
summary-right = Helyes.
summary-wrong = Hibás.
summary-solved = Megoldva.
summary-shown = A megoldás meg lett mutatva.
summary-open = Nincs válasz.
key-answer = Válasz: { $answer }
key-number = Válasz: { $answer }, plusz-mínusz { $tolerance }
key-solution = Egy megoldás:{ $answer }
key-wrong = Ha „{ $said }”: { $reply }
key-hint = Segítség: { $hint }
key-in-unit = A válasz mértékegysége: { $unit }.
key-needs-app = A(z) { $number }. lépés kimaradt, mert csak az alkalmazásban oldható meg.
grades-open = Egy osztály válaszai
grades-invitation = Húzd ide a diákok beadott fájljait, egyszerre mindet. Ezen az eszközön maradnak.
grades-practice = Ezek gyakorló jegyek: egy elszánt diák hamisíthat fájlt.
grades-add = Fájlok hozzáadása…
grades-save = Mentés CSV-be
grades-page = Oldal: { $number }/{ $count }
grades-counts = Diákok: { $students }. Fájlok: { $files }. Nem olvasható: { $unread }.
grades-student = Diák
grades-right = Helyes
grades-restarts = Újrakezdés
grades-outcome = Helyes: { $right }/{ $answered }.
grades-written = Írott válaszok: { $answered }.
grades-commonest = Leggyakoribb hibás válaszok: { $answers }
grades-damaged = Sérült vagy csonka. Kérd meg a diákot, hogy mentse újra.
grades-not-answers = Ez nem a Timestep Lab válaszfájlja.
grades-is-zip = Ez zip vagy irodai dokumentum. Csomagold ki, vagy kérd az alkalmazás által mentett fájlt.
grades-too-large = Egy válaszfájl legfeljebb { $most } KB lehet.
grades-too-many = Egy táblázatba legfeljebb { $most } fájl fér.
grades-unreadable = Nem sikerült megnyitni: { $why }
grades-no-name = Nincs benne név, ezért a sora a fájl nevét kapja.
grades-double = Ugyanazok a válaszok, mint itt: { $other }. Egyszer számítanak.
grades-newer = Újabb, mint { $other }, ezért a helyére lép.
grades-older = { $other } újabb, ezért az számít helyette.
grades-conflict = { $other }: azonos név, de más válaszok ehhez: „{ $lesson }”. Ez számít: { $kept }. Két diákról van szó?

## Mistakes in a lesson’s file

lesson-mistake-at = { $name }, { $line }. sor: { $mistake }
lesson-too-large = Egy lecke legfeljebb { $most } KB lehet.
lesson-encoding = A betűk nem ismerhetők fel biztosan. Mentsd újra UTF-8 kódolással.
lesson-syntax = Ez nem TOML: { $why }. A szöveg "idézőjelbe" kerül, több sor """háromba""".
lesson-no-format = A fájlnak így kell kezdődnie: format = 1.
lesson-newer-format = Ez a formátum a Timestep Lab újabb változatához való.
lesson-step-count = Egy lecke 1–{ $most } lépésből áll, mindegyik fejléce [[step]].
lesson-unknown-field = „{ $name }” itt nem jelent semmit. Ezek igen: { $known }.
lesson-missing-field = „{ $name }” hiányzik.
lesson-wanted-text = „{ $name }” idézőjeles szöveget vár.
lesson-wanted-number = „{ $name }” nemnegatív számot vár, nem ezt: „{ $value }”.
lesson-wanted-section = „{ $name }” saját mezőkkel rendelkező szakasz kell legyen.
lesson-too-wordy = „{ $name }” legfeljebb { $most } betű lehet. Bontsd ketté a lépést.
lesson-no-answer = Ebben a lépésben kérdés van, ezért kell választás, válasz vagy cél.
lesson-choice-count = Egy kérdésnek 2–{ $most } választása lehet.
lesson-too-many-controls = Egy lépés legfeljebb { $most } vezérlőt mutathat.
lesson-in-rule = Ebben a szabályban: { $mistake }
lesson-bad-formula = A(z) „{ $formula }” képlet nem olvasható: { $why }
lesson-unknown-name = A lépés futásában nincs „{ $name }”. A legközelebbi nevek: { $known }.
lesson-not-finite = „{ $formula }” értéke nem véges szám.
lesson-lone-brace = Egy kapcsos zárójelnek nincs párja itt: „{ $place }”. Megjelenítéséhez írd kétszer.
lesson-right-count = Pontosan egy „when” teljesülhet. Itt a számuk { $count }.
lesson-wrong-is-right = Ez a hibás válasz a helyes tűréshatárán belül van.
lesson-goal-already-met = A cél már azelőtt teljesül, hogy a diák bármit tenne.
lesson-solution-fails = A megoldás nem éri el a célt. { $why }
lesson-solution-out-of-reach = A megoldás olyat módosít, amit a „controls” és az „edit” nem kínál.
lesson-wanted-flag = „{ $name }” értéke true vagy false lehet.
lesson-bad-link = A hivatkozás eleje https:// vagy http:// legyen; „{ $address }” nem ilyen.
lesson-bad-range = „{ $name }” növekvő tartományt vár, például "2 to 8", nem ezt: „{ $value }”.
lesson-too-many-hints = Egy lépésben legfeljebb { $most } segítség lehet.
lesson-marker-needs-road = A jelölőhöz olyan jelenet kell, ahol a testek úton haladnak.
lesson-out-of-range = A helyes válasz ebben a tartományban nem érhető el.
lesson-cannot-sketch = Ez a sáv áll, vagy túl gyorsan változik ahhoz, hogy lerajzolják.
lesson-with-seed = Ha a mag { $seed }: { $mistake }
cli-usage = { $why }. Lásd: timestep-lab --help.
cli-unknown-command = Nincs „{ $word }” parancs. A parancsok: run, sweep, print, diagnose, check, guide, grades, answers, list; a beállítás alakja KEY=VALUE.
cli-no-engine = Add meg a motort: --as és ezek egyike: { $options }.
cli-gif-to-terminal = A GIF nem szöveg. Irányítsd fájlba, például így: > figure.gif.
cli-no-picture = A képet nem sikerült megrajzolni.
cli-no-answers = Itt nincs válaszfájl.
cli-grades-legend = Kérdésenként egy jel: + helyes, x hibás, t szabad szöveg, . nincs válasz.
cli-no-folder = Adj meg egy mappát az útmutatónak.
cli-lane-is-formula = A(z) „{ $lane }” sáv képlet, nincs szabálya. Ezeknek van: { $options }.
cli-no-lesson = Adj meg egy leckét: a fájlját vagy az azonosítóját (timestep-lab list).
cli-lesson-fine = „{ $title }” hibátlan. Ellenőrzött lépések: { $count }.
cli-no-frames = A --process, --from, --column, --unit és --values mérést igényel: --frames FILE.
cli-input-twice = A --rule és a --frames közül csak az egyik olvashatja a szabványos bemenetet.
cli-doubt = { $question } Add hozzá ezek egyikét:{ $options }
cli-other-streams = A legaktívabb folyamat lett kiválasztva. Másikat a --process választ:{ $options }
cli-from-too-late = A --from értéke { $from }, de a mérés csak { $total }.
cli-cannot-write = A kimenet nem írható: { $why }.
cli-scene = scene={ $id }, sávjai: { $lanes }
column-key = kulcs
column-default = alapérték
column-label = jelentés
column-allowed = megengedett
desktop-no-display = Nincs kijelző az ablakhoz: a DISPLAY nincs beállítva. A „timestep-lab run” enélkül is kiírja az eredményt.
desktop-no-window = Az ablak nem nyitható meg ({ $why }). Kijelző és OpenGL kell hozzá. A „timestep-lab run” enélkül is kiírja az eredményt.
desktop-crashed = A Timestep Lab saját hibája miatt leállt. Ez a hivatkozás megnyitja a legutóbbi állapotot: { $link }

## Check my script

check-says-moves = { $more } FPS mellett { $times }× akkora utat tesz meg, mint { $less } FPS mellett.
check-says-turns = { $more } FPS mellett { $times }× akkorát fordul, mint { $less } FPS mellett.
check-says-happens = { $more } FPS mellett { $name } { $times }× olyan gyakran történik, mint { $less } FPS mellett.
check-says-changes = { $more } FPS mellett { $name } { $times }× annyit változik, mint { $less } FPS mellett.
check-says-values = { $time } után { $name } értéke 30 FPS mellett { $slow }, 144 FPS mellett { $fast }.
check-says-means = { $name } átlagos változása 30 FPS mellett { $slow }, 144 FPS mellett { $fast }.
check-says-slightly = Majdnem azonos: { $name } eltérése 30 és 144 FPS között legfeljebb { $share }.
check-says-timing = Majdnem azonos: { $name } üteme 30 és 144 FPS mellett egyezik, de az időzítése kissé eltolódik.
check-says-same = Azonos 30, 60 és 144 FPS mellett: { $time } után { $name } mindegyiknél nagyjából { $value }.
check-says-same-on-average = { $name } véletlenszerű, és átlagban nem látszik eltérés 30 és 144 FPS között.
check-says-press = Egy gombnyomás elveszhet, vagy kétszer számíthat.
check-says-capped = A felső korlát { $cap } FPS, így ez csak az ennél lassabb gépeket érinti.
check-says-capped-low = Ez azért van, mert a szkript { $cap } FPS-re korlátozza magát. Ennél lassabb gépet nem próbáltunk.
check-says-capped-anyway = A felső korlát { $cap } FPS.
check-says-line = { $others ->
    [0] Az ok: { $line }. sor.
   *[other] Az ok: { $line }. sor, és van még { $others }.
    }
check-too-long = Ez a szkript nagyobb, mint { $size } KB. Csak a mozgást végző osztályt illeszd be.
check-other-language = Ez { $language } kódnak tűnik, amelyet az ellenőrző nem olvas. Írd meg inkább szabályként a mozgást végző sorokat.
check-not-code = Ez nem tűnik kódnak. Illessz be egy Unity-, Godot-, pygame-, libGDX- vagy JavaScript-szkriptet.
check-stop-fuel = A(z) { $line }. sor túl sokat dolgozik egy kockában, ezért a futás leállt. Végtelen ciklus?
check-stop-depth = A(z) { $line }. sor hívásai túl mélyre mennek, ezért a futás leállt. Vég nélkül hívja magát egy metódus?
check-stop-memory = A(z) { $line }. sor túl sok memóriát igényel, ezért a futás leállt.
check-too-much-work = Ez a szkript túl sokat dolgozik kockánként ahhoz, hogy végigfusson. Csak a mozgást végző részt illeszd be.
check-rests-on-unseen = A(z) { $line }. sor olyan kódból állítja be { $name } értékét, amely nincs itt. Illeszd be azt is.
check-rests-on-guess = Ami itt változik, olyan kód feltételére vár, amely nincs itt. Illeszd be azt is.
check-motion-unseen = Itt semmi sem mozog folyamatosan, és a(z) { $line }. sor olyan kódra bízza a képkockát, amely nincs itt. Illeszd be azt is.
check-only-unseen = Sem 30, sem 144 FPS mellett nem változott semmi, de a(z) { $line }. sor olyan kódot hív, amely nincs itt. Illeszd be azt is.
check-nothing-changes = Sem 30, sem 144 FPS mellett nem mozdult és nem számlált semmi, így nincs mit összevetni.
check-played-idle = Nincs lenyomott gomb.
check-played-hold = { $key } végig le van nyomva.
check-played-tap = { $key } egyszer, röviden van lenyomva.
check-played-mouse = Az egér egyenletes sebességgel mozog.
check-played-other-way = Egy feltételezett feltétel fordítva alakul.
check-key-left = A balra nyíl
check-key-right = A jobbra nyíl
check-key-up = A felfelé nyíl
check-key-down = A lefelé nyíl
check-key-space = A szóköz
check-key-mouse0 = A bal egérgomb
check-key-mouse1 = A jobb egérgomb
check-key-named = „{ $name }”
check-assumed-value = { $name } feltételezett értéke { $value }.
check-assumed-condition = { $code } itt nem ismerhető meg, ezért az értéke csak tipp.
check-cause-per-frame-move = Ez minden kockában ugyanannyit ad hozzá, így több kocka több mozgást jelent. Szorozd meg a mennyiséget a kocka delta idejével.
check-cause-per-frame-change = Ez minden kockában ugyanannyit ad hozzá, így több kocka gyorsabb változást jelent. Szorozd meg a mennyiséget a kocka delta idejével.
check-cause-whole-number = Az egész szám eldobja a kockánkénti változás törtrészét, és a rövidebb kockák többet veszítenek. Tárold float típusban.
check-cause-frame-count = Ez az egész szám kockánként egyszer változik, így kockákat számol, nem időt. Legyen float, és szorozd meg a változását a kocka delta idejével.
check-cause-per-frame-event = Ez minden kockában egyszer megtörténik. Döntse el egy másodpercben mérő időzítő, hogy mikor történjen.
check-cause-per-frame-chance = Ez a sorsolás minden kockában lefut, így több kocka többször nyer. Szorozz meg egy másodpercenkénti esélyt a kocka delta idejével.
check-cause-force-in-update = Ez kockánként egyszer lök, és a lökések összeadódnak a következő fizikai lépésig. Lökj a fix lépésben, vagy skálázd a lökést a kocka delta idejével.
check-cause-lerp-share = Ez minden kockában a távolság ugyanakkora részét teszi meg, így több kocka hamarabb ér célba. Emeld a megmaradó hányadot az eltelt idő hatványára.
check-cause-per-frame-damping = Ez minden kockában ugyanazzal a tényezővel szoroz. Emeld a tényezőt az eltelt idő hatványára.
check-cause-mouse-delta = Az egér elmozdulása már eleve erre a kockára jut. A delta idő gyorsabb gépen kisebbé teszi, ezért hagyd el.
check-cause-velocity-delta = A sebesség másodpercre vonatkozik, és a motor maga szorozza meg az idővel. Hagyd el a delta időt.
check-cause-impulse-delta = Egyetlen lökés erejének semmi köze a kocka hosszához. Hagyd el a delta időt.
check-cause-delta-twice = A delta idő itt olyan mennyiségre hat, amelyhez csak egyszer kell, vagy egyszer sem. Ezt hagyd el.
check-cause-needless-delta = Ez a mennyiség nem adódik össze kockáról kockára, így a delta idő gyorsabb gépen kisebbé teszi. Hagyd el a delta időt.
check-cause-fixed-delta-in-update = Ez kockánként egyszer fut, de a fix lépés hosszát használja. Használd a kocka delta idejét.
check-cause-mouse-in-fixed-step = Az egér elmozdulása egy kockára vonatkozik, egy kockára pedig juthat nulla vagy több fix lépés is. Használd kockánként egyszer, vagy gyűjtsd, amíg egy fix lépés fel nem használja.
check-cause-press-in-fixed-step = A lenyomás egy kockáig tart, egy kockára pedig juthat nulla vagy több fix lépés is. Jegyezd fel a lenyomást kockánként egyszer, és a fix lépésben töröld a jelzést.
check-cause-press-overwritten = A következő kocka felülírhatja ezt a lenyomást, mielőtt egy fix lépés látná, vagy két lépés is láthatja. Itt csak állítsd be, és a fix lépésben töröld.
check-cause-timer-overshoot = Minden várakozás egy kockán ér véget, és a lejárta utáni idő elvész. Vond ki a periódust egy időzítőből, így a maradék megmarad.
check-cause-lerp-delta = A k × delta idő hányad csak közelítőleg helyes. A pontos hányad 1 − exp(−k × delta idő).
check-cause-step-error = A sebesség a kocka alatt változik, de ez végig egyetlen sebességgel számol. Használd a régi és az új sebesség átlagát, vagy mozgass fix lépésben.
check-cause-other = A gépek itt térnek el először. Alapozd ezt a változást az eltelt időre, vagy végezd fix lépésben.
check-fix-same = Kipróbálva: ezzel a módosítással { $name } azonos 30 és 144 FPS mellett.
check-fix-slightly = Kipróbálva: ezzel a módosítással { $name } csak kissé tér el 30 és 144 FPS között.
check-assumed-world-step = A világot egy másik fájl lépteti. A feltételezés szerint mindig a kocka hosszával lép.
check-assumed-fixed-steps = A feltételezés szerint a frissítés fix lépésekben fut, minden gépen másodpercenként 60-szor.
check-assumed-box2d-body = A test tömege 1 kg, és a kezdőmagasságában sík talaj van.
check-cli-no-path = Adj meg egy ellenőrizendő szkriptet vagy mappát, vagy a - jelet a szabványos bemenethez.
check-cli-input-twice = A szabványos bemenet csak egyszer olvasható.
check-cli-fix-one-file = A --fix egy szkriptet ír ki, ezért egy fájlt vagy - jelet vár, --format nélkül.
check-cli-empty-folder = { $name } nem tartalmaz szkriptet ({ $endings }) a rejtett és generált mappáin kívül.
check-cli-not-text = { $name } nem szövegfájl.
check-cli-too-long = { $name } túllépi a szkriptek { $limit } KB-os határát.
check-cli-unchanged = { $name } nem lett javítva. { $why }
check-cli-partly-fixed = { $name } csak részben lett javítva. { $why }
check-cli-cause = ok
check-cli-fix = javítás
check-cli-assumed = feltételezés
check-cli-summary = Szkriptek: { $count }. Függ: { $depends }, kissé: { $slightly }, azonos: { $same }, ismeretlen: { $unknown }, nem olvasott: { $unread }.
check-unity-frame-cap = A szkript adott képfrissítést kér. Egy lassú gép elmaradhat tőle, ezért mindegyik ki lett próbálva.
check-unity-body-on-ground = A test sík, súrlódásmentes talajról indul. Ha a szkript mást nem mond, a tömege 1 kg, és nincs csillapítása.
check-unity-body-afloat = A testre nem hat gravitáció. Ha a szkript mást nem mond, a tömege 1 kg, és nincs csillapítása.
check-unity-controller = A karakter sík talajról indul, és a Min Move Distance a Unity szerinti 0,001, hacsak a szkript be nem állítja.
check-unity-ground = Ez a talajt keresi, amely sík, és az objektum kezdőpontja alatt van.
check-unity-mouse-action = A(z) { $action } művelet az egér mozgásához van kötve, nem analóg karhoz.
check-unity-each-frame = { $method } minden kockában egyszer hívódik meg.
check-unity-called-once = { $method } egyszer hívódik meg, a szkripten kívülről.
check-unity-curve = A görbe egy 0-tól 1-ig tartó egyenes.
check-played-call = { $name } egyszer meghívódik, ahogy a játék többi része is hívhatná.
check-played-toggle = { $name } egyszer átvált, ahogy a játék többi része is átválthatná.
check-played-set = { $name } értéke { $value } lesz, ahogy a játék többi része is beállíthatná.
check-played-fill = { $name } kap egy elemet, ahogy a játék többi része is adhatna.
check-played-forced = A(z) { $line }. sor feltétele a másik irányba dől el, ahogy a játékban is lehet.
check-played-wheel = Az egérgörgő egy kattanásnyit fordul.
check-cause-per-frame-whole-move = Ez minden kockában ugyanazt az egész számot adja hozzá, így több kocka több mozgást jelent. Tárold a pozíciót float típusban, és szorozd meg a mennyiséget a kocka delta idejével.
check-cause-step-per-frame = Ez minden kockában egy fizikai lépést tesz. Add össze a kockák delta idejét, és tegyél annyi fix lépést, ahány lépéshossz belefér az összegbe.

## What Godot's host assumes

check-godot-spared = A jelenet csak feltételezett, ezért a csomópont törlésének feltételét az ellenkezőjére vesszük.
check-godot-each-step = { $method } minden fix lépésben egyszer hívódik meg.
check-godot-body-afloat = A testre nem hat gravitáció. Ha a szkript mást nem mond, a tömege 1 kg, a csillapítása pedig a Godot alapértéke.
check-godot-body-on-ground = A test sík, súrlódásmentes talajról indul. Ha a szkript mást nem mond, a tömege 1 kg, a csillapítása pedig a Godot alapértéke.

check-phaser-old-body = A Phaser 2 testei kimaradnak. A 2.4.7-es verziótól 60 FPS alatt lelassulnak, kivéve ha a game.forceSingleUpdate értéke false.
