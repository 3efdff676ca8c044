### Japanese, machine-translated from en/. docs/translating.md says how to mend it.
app-name = Timestep Lab
decimal-mark = .
nothing = { "" }
labelled = { $label }：{ $words }
numbered = { $number }. { $words }
lane-verdict = { $lane }：{ $verdict }

## Units

unit-m = m
unit-m-per-s = m/s
unit-m-per-s2 = m/s²
unit-s = s
unit-ms = ms
unit-min = 分
unit-h = 時間
unit-rad-per-s = rad/s
unit-per-s = /s
unit-per-min = /分
unit-hz = Hz
unit-fps = FPS
unit-percent = %
unit-times = ×
unit-px = px
unit-px-per-s = px/s
unit-degree-per-s = °/s
unit-degree = °
hours-and-minutes = { $hours }時間{ $minutes }分

## The page, before the app has started or when it cannot

page-description = 同じ運動を、フレーム単位・デルタタイム・固定ステップ・式で比べます。
page-loading = Timestep Lab を読み込み中…
page-no-script = Timestep Lab には JavaScript が必要ですが、無効になっています。
page-no-wasm = Timestep Lab には WebAssembly が必要ですが、このブラウザでは使えません。最新の Firefox、Chrome、Edge、Safari をお試しください。
page-no-webgl = Timestep Lab は WebGL で描画しますが、このブラウザでは使えません。設定でグラフィックアクセラレーションを有効にするか、別のブラウザをお試しください。
page-no-download = Timestep Lab をダウンロードできませんでした。接続を確認して、もう一度お試しください。
page-crashed = Timestep Lab は内部の不具合で停止しました。設定はこのリンクに残っています。
page-try-again = 再試行
page-results = 実行終了時の結果

## Buttons and menus

scene = シーン
door-explore = 探索
door-learn = 学ぶ
door-check = スクリプト診断
teaser-motion = ゴールで止まるのは？
teaser-jump = 足場に届くのは？
teaser-input = 押したキーはどこへ？
teaser-tunnel = 床は受け止められる？
teaser-smooth = なぜカクつく？
teaser-spiral = ゲームは追いつける？
teaser-engines = 長いフレームの後は？
teaser-ship = 同じ操作で同じ軌道？
teaser-fall = 先に落ちるのは？
teaser-precision = 1時間後も時間どおり？
teaser-follow = カメラが遅れるのはなぜ？
teaser-timers = 連射の速さは保たれる？
teaser-pause = ポーズ中に止まるものは？
teaser-replay = リプレイは一致する？
teaser-gallery = 間違った行はどれ？
teaser-sandbox = 自分のコードはどう動く？
section-same = どのマシンでも同じ？
section-between = フレームの間で何が起きる？
section-slow = フレームが遅いとどうなる？
section-clocks = どの時計を信じる？
section-own = 自分で正しく書ける？
presets = 例を選ぶ
preset-none = 例
options = オプション
code = コード
table = 表
lanes = レーン
theme-dark = ダークテーマ
projector = プロジェクター：大きな文字
full-screen = 全画面
help = ヘルプ
language = 言語
language-note = 英語以外は機械翻訳です。訳の修正や言語の追加は、ソースの docs/translating.md をご覧ください。
save = 保存
save-graphs = ステージとグラフ (SVG)
save-table = フレームの表 (CSV)
save-picture = 画面の画像 (PNG)
save-done = { $path } に保存しました
save-failed = ファイルを保存できませんでした：{ $why }
checker-failed = このスクリプトのチェックに失敗しました。
checker-too-slow = チェックに時間がかかりすぎたため中止しました。スクリプトの一部で試してください。
checker-not-loaded = チェッカーをダウンロードできませんでした。接続を確認して、もう一度試してください。
script-question = スクリプトはフレームレートに依存する？
script-invitation = Unity、Godot、pygame、libGDX、JavaScript のスクリプトを貼り付けるか、例を選んでください。3 台のマシンで動かし、原因の行と確認済みの修正を示します。
script-paste = ここに貼り付けるか、ファイルをドロップ
script-label = あなたのスクリプト
script-open = ファイルを開く
script-private = コードはこのページの外に出ません
script-engine = 読み方
script-engine-auto = スクリプトから判断
script-too-long = スクリプトは最大 { $most } KB です。
script-checking = 確認中…
script-verdict-depends = フレームレートに依存します
script-verdict-slightly = フレームレートにわずかに依存します
script-verdict-same = どのフレームレートでも同じです
script-verdict-unknown = 判定できません
script-motion = { $name }（{ $time }）
script-changes = 変わる量
script-after = { $time } 後の { $name }
script-as-written = 修正前
script-with-fix = 修正後
script-line = { $line } 行目
script-fix = 修正する
script-why = 理由を見る
script-assumed = 仮定
script-left-out = 除いた行（灰色）：{ $lines }
script-more = ほか { $count } 件
script-example-move = 毎フレームの移動
script-example-camera = 追いかけるカメラ
script-example-press = 消えるジャンプ
script-example-right = 正しいスクリプト
script-example-libgdx = libGDX のスプライト
script-example-godot = Godot のなめらかな加速
script-example-pygame = pygame の上限付きループ
script-example-js = JavaScript のキャンバス
save-too-long = 表が100万行を超えます。実行時間を短くするか、timestep-lab run --format csv を使ってください。
close = 閉じる
dismiss = 消す
play = 再生
pause = 停止
replay = 再実行
frame-back = 1フレーム戻る
frame-forward = 1フレーム進む
speed = 再生速度
more = 詳細
reset = リセット
groups = 設定
off = オフ
field-label = { $label }（入力）
running = 計算中… { $done }
running-plain = 計算中…
key-press = ジャンプ
key-left = 左
key-right = 右
key-up = 前
key-down = 後ろ

## The timeline and the table

timeline = タイムライン
timeline-frames = フレーム
timeline-steps = ステップ
timeline-value = { $count }フレーム中 { $frame }、時刻 { $time }
timeline-playing = 再生中
timeline-long-frame =
    ← 長いフレーム →
    ← →
column-frame = 番号
column-time = 時刻
column-delta = デルタ
column-steps = 回数
column-error = 誤差
column-lane = レーン
column-machine = マシン
column-comparison = 両マシン
table-earlier = 前のフレーム
table-later = 後のフレーム
table-close = 表を閉じる
table-range = { $count }フレーム中 { $from }～{ $to }

## Sharing

share = 共有
share-link = リンク
share-snippet = 授業ページ用の HTML
share-site = サイトのアドレス
share-no-site = ウェブ版のアドレスを入力すると、リンクと HTML が得られます。
share-local-site = このアドレスはこのパソコン専用です。他の人には公開先を入力してください。
share-script = リンクにはスクリプトが入っています。受け取った人はコードを読めます。
share-mistake = コードに誤りがあります。リンクを開いた人にはエラーが表示され、判定は出ません。
share-prediction = 回答するまでは、このステップ本来の設定で表示され、結果は隠れます。
share-local-lesson = このレッスンはリンクに入りません。ファイルも送るか、サイトに置いてください。
share-bad-site = 「{ $value }」は https://example.org/lab/ のようなアドレスではありません。
share-fallback = { $title } を別のページで開く
share-plays = 自動で再生する
share-show = 表示
share-parts = 部品
share-controls = 操作
share-preview = プレビュー
share-back = 共有に戻る
share-recording = 1 周分を録画しています。この画面のままお待ちください。
share-package-course = コースをSCORMで保存
share-package-lesson = レッスンをSCORMで保存
share-packing = パッケージを作成中…
share-animation = アニメーションを保存
share-labels = レーンの横に入力すると、名前を変えられます。
share-label = { $lane } の表示名
share-background = 背景色
share-loop = 繰り返す
share-figure = 図にする
figure-open = Timestep Lab で開く
copy = コピー
copy-done = コピーしました。
copy-failed = ここではクリップボードを使えません。
copy-blocked = クリップボードを使えません。選択済みの文字を欄からコピーしてください。
part-header = 上のバー
part-code = コード
part-stage = 絵
part-graph = グラフ
part-sweep = { sweep }
part-timeline = タイムライン
part-numbers = 数値
part-verdict = 判定
part-transport = 再生
part-sliders = スライダー
part-more = 詳細

## Help

help-reading = 画面の見方
hint-machines = ステージでは各レーンのコードが2台のマシンで動きます。塗りつぶしは設定したフレームレート、輪郭だけの方は別のレートです。
hint-grade = パネルの評価は、2台の動きが同じか、どれだけ違うかを示します。
hint-focus = レーン名をクリックすると拡大され、同じフレームがステージ、コード、グラフで光ります。
hint-area = 速度グラフの長方形は1回の更新です（速度 × 時間 = 移動量）。指すかタップすると計算が出ます。軸の下の灰色の面積は負です。
hint-error = 誤差は、そのレーンが計算した時刻での厳密な位置との差です。失われた時間と未計算の時間はグラフに示されます。
hint-edit = レーンのコードをクリックすると編集できます。入力するとすぐ実行されます。
help-keys = キー
guide-cause = 解説（英語）
guide-scene = 解説（英語）
guide-index = ガイドを読む（英語）
letter-keys-turn-off = 文字キーを無効にする
letter-keys-turn-on = 文字キーを有効にする
keys-press = スペース
shortcut-press = ジャンプ
keys-steer = 矢印、WASD
shortcut-steer = 操縦
keys-play = スペース、P
shortcut-play = 再生・停止
keys-play-letter = P
shortcut-play-letter = { shortcut-play }
keys-step = ← →
shortcut-step = 1フレーム戻る・進む
keys-step-signs = , と .
shortcut-step-signs = { shortcut-step }
keys-ends = Home, End
shortcut-ends = 最初・最後へ
keys-speed = − +
shortcut-speed = 遅く・速く
keys-reset = R
shortcut-reset = リセット
keys-undo = Ctrl+Z, Y
shortcut-undo = 元に戻す、やり直す
keys-focus = 1–9, Esc
shortcut-focus = 1 レーン、全レーン
keys-more = M
shortcut-more = 詳細設定
keys-table = T
shortcut-table = フレームの表
keys-sweep = V
shortcut-sweep = フレームレートを一括比較
keys-full-screen = F
shortcut-full-screen = 全画面
keys-help = H
shortcut-help = このヘルプ
keys-tab = Tab
shortcut-tab = 次の操作部品

## Panels

lane-per-frame = フレーム単位
lane-delta = デルタタイム
lane-fixed = 固定ステップ
lane-exact = 厳密解
lane-custom = 自分のルール
caption-formula = 任意の時刻 t
remark-formula = 時間の式：
remark-nothing-summed = 足し合わせなし
code-of = { $lane }のコード：{ $code }
code-no-step =
    このフレームはステップなし
    ステップなし
code-one-step =
    このフレームは1ステップ
    1ステップ
code-steps =
    { $count }ステップのうち最後
    ステップ { $count }/{ $count }
stage-exact = 厳密
stage-goal = { $position }（厳密）
stage-apart = { $gap } の差
stage-past = { $gap } 行き過ぎ
stage-short = { $gap } 足りない
diverged = 発散
diverged-short = ∞
axis-time = 時間 ({ $unit })
axis-velocity =
    速度 (m/s)
    v (m/s)
    m/s
axis-velocity-on-screen =
    画面上の速度、v ではない (m/s)
    画面上の速度 (m/s)
    m/s
axis-height =
    高さ (m)
    m
axis-position = 位置
axis-in-unit = { $quantity } ({ $unit })
axis-plain = { $quantity }
graph-gap = 損失
graph-whole-rise = 全変化 { $distance }
graph-this-frame = このフレーム { $distance }
graph-whole-area = 全面積 { $distance }
graph-after-answer = グラフは回答のあとに出ます。
    まず回答
graph-spike = 時間ゼロで移動
probe-area = { $velocity } × { $time } = { $distance }
probe-move = { $time } で { $distance }
part-of = { $part } / { $whole }
not-yet = –
more-than = > { $value }
less-than = < { $value }
of-whole-run = { $verdict }（全体）
time-lost = { $lost } 損失
time-waiting = { $waiting } 未計算
time-lost-and-waiting =
    { $lost } 損失、{ $waiting } 未計算
    { $lost } 損失
heading-area = 面積 = 変位
heading-error = 誤差

## The sweep

sweep = 一括比較
sweep-title = 同じ実行を多くのフレームレートで。点を押すと実行します。
sweep-close = 一括比較を閉じる
sweep-axis = フレームレート (FPS)
sweep-uneven = 不均一
pace-uneven = { $fps }（不均一）
outcome-position = 最後の { $name } (m)
outcome-variable = 最後の { $name }
outcome-apex = 頂点 (m)
outcome-once = 1回だけ検出
outcome-tunnelled = すり抜ける (1)・抜けない (0)
outcome-lost = 失ったゲーム時間 (s)
outcome-drift = 予定より先行 (s)
outcome-rate = 毎分の発射数
outcome-wrong = 表示が誤っている時間 (s)
yes = はい
no = いいえ
unknown = –
sweep-column-grade = 判定
grade-same = 同じ
grade-slightly = わずかな差
grade-depends = 依存する
grade-unknown = 不明
sweep-nearly = ほぼ同じ
sweep-question-same = どのマシンでも同じ？
sweep-question-right = 正しい？
sweep-answered = { $question } { $answer }。{ $evidence }
sweep-unanswered = { $question } { $evidence }
sweep-same = 試した{ $count }台すべてで運動全体が一致します。
sweep-differs = { $pace } と { $other } で { $name } が最大 { $gap } ずれます。{ $trend }
sweep-gap-share = { $gap }（{ $share }）
sweep-gap-shrinks = フレームが短いほど差は縮みます。
sweep-gap-large = フレームが短いほど縮みますが、大きな差です。
sweep-gap-elsewhere = 30 FPS と 144 FPS は一致します。
sweep-gap-stays = フレームを短くしても直りません。
sweep-outcome-differs = { $pace } では { $value }、{ $finest } では { $usual } です。
sweep-mean = 平均
sweep-spread = ばらつき
sweep-chance-same = { $seeds }個のシードで、平均もばらつきも偶然の範囲内です。
sweep-chance-differs = { $seeds }個のシードでの{ $what }は、{ $pace } で { $value }、{ $other } で { $usual } です。
sweep-blows-up = { $pace } で発散します（{ $all }台中{ $count }台）。
sweep-nan = { $pace } で { $name } が数でなくなります（{ $all }台中{ $count }台）。
sweep-stopped = { $pace } でゼロ除算により止まります（{ $all }台中{ $count }台）。
sweep-right = どのレートでも式のとおりです。
sweep-error-shrinks = フレームが短いほど誤差は減ります：{ $pace } で { $from }、{ $finest } で { $to }。
sweep-error-grows = フレームが短いほど誤差は増えます：{ $pace } で { $from }、{ $finest } で { $to }。
sweep-error-stays = フレームを短くしても、{ $finest } で最大 { $error } ずれたままです。
sweep-outcome-wrong = { $pace } など{ $all }台中{ $count }台で、{ $failure }。
right-once = どのレートでも、押すたびに1回だけ検出されます。
wrong-once = 入力の取りこぼしや重複があります
right-tunnelled = どのレートでも床で止まります。
wrong-tunnelled = ボールがすり抜けます
right-lost = 試したどのレートでもゲーム時間は失われません。
wrong-lost = ゲーム時間が失われます
right-rate = 試したどのマシンでも連射の速さは保たれます。
wrong-rate = 連射の速さが違います
right-wrong = どのレートでも表示は常に正しいです。
wrong-wrong = 表示がおかしくなります
sweep-no-exact = 比べる厳密値がありません。
sweep-paused = 不明です。タイムスケールが 0 です。
sweep-too-short = 不明です。フレームかステップが少なすぎます。時間を長くしてください。
sweep-nothing-moved = 不明です。何も動きませんでした。
sweep-never-happened = 不明です。試される前に実行が終わります。
sweep-too-long = 更新が { $most } 百万回を超えます。実行時間を短くしてください。

## Bad input

allowed-range = { $min }～{ $max } の数
allowed-range-or-off = { $min }～{ $max } の数、またはなしの場合は 0
allowed-above = { $min } より大きく { $max } 以下の数
allowed-whole = { $min }～{ $max } の整数
allowed-choice = { $options } のいずれか
allowed-list = { $options } のうち任意のもの（コンマ区切り）
allowed-name = 変数の名前
allowed-number = 数値
allowed-label = { $most } 文字までの名前
allowed-colour = fdf6e3 のような色
allowed-assumed = speed:5;turn:90 のような組（最大 { $most } 個）
allowed-time = 0 以上の秒数
allowed-times = 0 以上の秒数を{ $most }個まで（コンマ区切り）
allowed-site = https://example.org/lab/ のようなアドレス
allowed-lesson = このサイト上の .toml ファイルのパス、または { $options } のいずれか
allowed-page = 1 以上のページ番号
allowed-frames = ミリ秒単位のフレーム時間を{ $most }個まで（コンマ区切り）
allowed-path = 時刻と 0〜{ $farthest } の位置の組を { $most } 個まで（例：0:8,1.5:2）
file-unreadable = { $name } を読み込めません：{ $why }
file-is-page = { $name } の代わりにウェブページが届きました。おそらくログインページです。ログインしてから、もう一度ファイルを取得してください。
file-no-answer = { $name } を要求しましたが、サーバーから時間内に応答がありませんでした。
retry = 再試行
reset-kept = 設定をリセットしました。コード、エンジン、フレーム時間はそのままです。
recording-replaced = 記録したキー入力は置き換えられました。「元に戻す」で戻せます。
sweep-dropped-frames = 読み込んだフレーム時間ではなく { $pace } で実行します。「元に戻す」で戻せます。
font-unreadable = { $name } はフォントではないため、一部の文字が欠けることがあります。
value-refused = { $key } に「{ $value }」は使えません。使えるのは{ $allowed }です。
value-ambiguous = { $key } の「{ $value }」はあいまいです。{ $whole } か { $decimal } と書いてください。使えるのは{ $allowed }です。
link-unknown-key = シーン { $scene } には「{ $value }」を設定するキー「{ $key }」がありません。キーは { $known } です。
link-unknown-lane = rule.{ $lane } はルールのあるレーンではありません。あるのは { $known } です。
link-too-long = リンクが { $most } KB を超えるため、読み込みませんでした。
run-too-long = 全レーン・両マシンで更新が { $updates } 百万回になり、上限の { $most } 百万回を超えます。duration、fps、timescale を下げるか、step を上げてください。
run-too-fine = 桁数が多すぎて時間を厳密に保てません。fps、step、jitter、hitch、maxdt、timescale を短くするか、1/60 のような分数で書いてください。
run-no-frame = { $fps } では { $duration } 以内に終わるフレームがないため、何も実行されません。
run-long-frame-needs = { $fps } では長いフレームが実行時間内に終わらず、現れません。時間を { $duration } にすると現れます。
run-long-frame-missed = { $fps } では長いフレームが実行時間内に終わらず、現れません。早めるか短くしてください。
run-missed-refresh = { $refresh } の更新に遅れたフレームは次の更新を待ちます。上限だけなら { $capped } のところ、{ $fps } になります。これがダブルバッファです。

## Verdicts

accuracy-exact = 厳密
accuracy-off = 誤差 { $error }
accuracy-off-on-the-way = 途中の誤差は最大 { $worst }
verdict-same-and-exact = 両マシンで同じで、厳密です。
verdict-same-but = 両マシンで同じですが、{ $accuracy }。
verdict-same = 両マシンで同じです。
verdict-same-until = 両方で同じ：{ $time } で { $value }。片方は { $longer } 長く動きます。
verdict-same-but-shifted = 1 フレームのずれを除けば、両方で同じ動きです。
verdict-differs = フレームレートに依存：差は { $gap }。
verdict-differs-at = フレームレートに依存：{ $time } の時点で { $gap } の差。
verdict-variable-differs = フレームレートに依存：{ $name } に最大 { $gap } の差。
verdict-loses-to-clamp = { $fps } では dt の上限で { $lost } を失います。
verdict-loses-to-cap = { $fps } ではステップ数の上限で { $lost } を失います。
verdict-loses-to-both = { $fps } では dt とステップ数の上限で { $lost } を失います。
verdict-alone = { $fps } では{ $accuracy }。
verdict-random = 1回の乱数実行では不十分です。一括比較を使いましょう。
verdict-nothing-to-compare = 判定なし：正確な値がなく、比べる材料も足りません。
verdict-diverged = { $fps } で発散：値が際限なく増えました。
verdict-not-a-number = { $fps } で { $name } が NaN になります（√(−1) や 0/0 など）。
verdict-no-frame = 実行中に終わるフレームがありません。
verdict-no-step = 固定ステップが1回も来ません。
verdict-unfinished = 判定はまだです。実行を計算中です。
comparison-unfinished = 計算中
verdict-stopped = 整数のゼロ除算で停止しました。
verdict-still = 判定なし：この実行では何も動きません。
verdict-variable-still = 判定なし：{ $name } は変化しません。
comparison-same = 同じ
comparison-same-on-both = 両方同じ
comparison-share = { $share } の差
comparison-under = { $share } 未満の差
comparison-differs = 異なる
comparison-unknown = 不明
verdict-paused = 判定なし：タイムスケール 0 ではゲーム時間が進みません。
verdict-moves-while-paused = タイムスケール 0 でゲーム時間は進まないのに動きます。
verdict-broken-rule = 判定なし：ルールに誤りがあり、実行されていません。
verdict-pace = フレームレート次第：{ $fps } では速さ { $pace }。
verdict-pace-unscaled = 時間倍率を無視：{ $fps } では速さ { $pace }。
verdict-stops-dead = 急停止：{ $term } = { $share } で v が消えます。
verdict-stops-dead-at = { $fps } で急停止：{ $term } = { $share } で v が消えます。
verdict-unstable = 発散：{ $term } が { $share }。RK4 の安定限界は 2.78。

## Settings that scenes share

group-main = 基本
group-machines = マシン
group-frames = 不均一なフレーム
group-clock = ゲーム時計
group-run = 実行
group-world = 世界
param-height = 高さ
help-height = 地面からの高さ。
param-gravity = 重力
help-gravity = 1秒ごとに加わる下向きの速度。
param-speed = 速さ
help-speed = 動くときの一定の速さ。
param-compare = 比較
help-compare = 並べて表示するレーン。
param-fps = フレームレート
help-fps = 仮想マシンが1秒に描くフレーム数。
param-fps2 = 比較用マシン
help-fps2 = 同じコードを動かす2台目のフレームレート。輪郭で描きます。
param-tuned = 調整基準
help-tuned = フレーム単位レーンの定数を合わせたフレームレート。
param-step = 固定ステップ
help-step = FixedUpdate 1回分のゲーム時間。
param-duration = 実行時間
help-duration = 実時間での実行の長さ。
param-jitter = ゆらぎ
help-jitter = 各フレームの長さが、この割合までランダムに増減します。
param-seed = 乱数シード
help-seed = 同じシードなら同じフレーム列になります。
param-hitch = 長いフレーム
help-hitch = 読み込み時のように、1フレームだけこの長さになります。
param-hitchat = 発生時刻
help-hitchat = この時刻以降に始まる最初のフレームが長くなります。
param-maxdt = dt の上限
help-maxdt = 1フレームのデルタの上限。超えた時間は失われます。
param-timescale = 時間倍率
help-timescale = デルタに掛ける数。1未満でスロー、0で停止。
group-screen = 画面
param-vsync = 垂直同期
help-vsync = 画面の更新レート。ダブルバッファでは、各フレームが次の更新を待ちます。
param-cycle = フレームを繰り返す
help-cycle = 1 にすると、フレーム時間の列を最後まで繰り返します。
param-press = キー入力
help-press = キーを押す実時刻。
param-integrator = 積分法
help-integrator = 更新で速度を距離に変える方法。
integrator-semi-implicit = 速度が先
integrator-explicit = 位置が先
integrator-average = 平均速度
integrator-rk4 = ルンゲ・クッタ4
param-damping = 減衰の式
help-damping = 更新で抵抗を適用する方法。エンジンごとに違います。
damping-linear = 線形
damping-implicit = 陰的
damping-exp = 指数

## Motion

scene-motion = 運動
question-motion = 同じ動きを 4 通りのコードで。ゴールラインで止まるのは？
group-motion = 運動
param-v0 = 初速度
help-v0 = 時刻0での速度。
param-accel = 加速度
help-accel = 1秒ごとに加わる速度。
param-drag = 抵抗
help-drag = 速度に比例して物体を減速させます。
preset-constant-speed = 等速
preset-acceleration = 加速
preset-drag = 抵抗
preset-thrown-upward = 投げ上げ
preset-missed-refresh = 垂直同期の遅れ

## Jump

scene-jump = ジャンプ
question-jump = { $height } の足場に届くのは？スペースで再ジャンプ。
question-jump-mistaken = 初速は { $launch } のはず。このコードはどうなる？
group-mistakes = 間違い
param-launch = 初速
help-launch = 踏み切りの速さの決め方。
launch-formula = √(2·g·h)
launch-guess = 勘で 9
launch-wrong-sign = 根号内の符号ミス
param-grounded = 接地判定
help-grounded = これがないと、空中でも再びジャンプします。
grounded-checked = 地上のみ
grounded-unchecked = なし
param-landing = 地上では
help-landing = 地上で v を −2 にする教材は多いですが、ジャンプを消してはいけません。
landing-stop = 止まる
landing-always = 常に v = −2
landing-falling = 落下中は v = −2
preset-hero = 高さ 2.5 m
preset-child = 子ども
preset-kangaroo = カンガルー
preset-average = 平均速度
preset-guess = 勘の初速
preset-air-jump = 空中ジャンプ
preset-erased = 消えるジャンプ
preset-wrong-sign = 符号ミス
remark-launch = v₀ = { $launch }
remark-restarts = t はジャンプごとに0から
heading-apex = 頂点（厳密 { $height }）
heading-airtime = 滞空
jump-reaches = 足場に届く
jump-lands = 届いた
jump-none = 跳べない
jump-short = { $short } 足りない
jump-gap =
    { $gap } 足りない
    −{ $gap }
jump-on-one = { $fps } では { $outcome }。
jump-on-both = 両マシンで { $outcome }。
jump-off-on-both = { $fps } では { $outcome }、{ $other_fps } では { $other }。
jump-only-on-one = { $reaching } では届き、{ $missing } では届きません。
jump-too-high = { $excess } 高すぎる
jump-too-slow = { $times }倍遅い
jump-too-fast = { $times }倍速い
jump-at-other-pace = { $fps } では { $outcome }。滞空は { $exact } でなく { $airtime }。
jump-still-flying = { $fps } では { $outcome }。{ $time } 後もまだ空中。
jump-guessed = 勘の 9 m/s では { $height } でなく { $apex }。
jump-in-the-air = 空中で再ジャンプし、{ $apex } に達します。
jump-still-rising = { $fps } では終了時に { $apex } でまだ上昇中です。
jump-erased = 跳べません：v = −2 がジャンプを消します。
jump-never-leaves = 跳べません：1回分の重力が初速を上回ります。
jump-nan = √({ $under_root }) は NaN で、v と x に広がります。

## Input

scene-input = 入力
question-input = キーを押すたびに、ちょうど1回跳ぶ？
group-key = キー
param-kick = キック
help-kick = 1回押すと加わる速度。量なので dt は掛けません。
param-push = 押す力
help-push = 押している間の加速度。割合なので dt を掛けます。
param-read = コードの判定
help-read = 押した瞬間は1フレームだけ真。押下中はここでは 0.1 s 真です。
read-pressed = 今押された？
read-held = 押されている？
lane-in-update = Update で読む
lane-in-fixed = FixedUpdate で読む
lane-latched = ラッチ
preset-editor-and-build = エディタとビルド
preset-slow-editor = 遅いエディタ
preset-fast-build = 速いビルド
preset-held-key = 押しっぱなし
heading-presses = 1回だけ検出
heading-holds = 押下を検出
heading-faults = 不具合
press-once = 1回
press-held = 押下中
press-lost = 消失
press-doubled = 重複
press-repeated = ×{ $count }
press-mark =
    { $fate }
    ×{ $count }
close-up =
    { $fps } の最後の入力：{ $fate }
    { $fps }：{ $fate }
close-up-waiting =
    { $fps }：入力なし
    { $fps }
input-no-fault = なし
input-count-lost = 消失 { $count }
input-count-doubled = 重複 { $count }
input-count-wrong = 誤り { $count }
input-no-press = 入力がありません。スペースかジャンプを押してください。
input-no-counter = 判定なし：ルールにカウンタ seen がありません。
input-unsettled = 判定なし：入力の後にステップがありません。
input-all-once = { $count }回の入力すべてを1回ずつ検出します。
input-held = 長押しは毎回検出されます：{ $count }回中{ $count }回。
input-lost = { $fps } で{ $count }回消失
input-doubled = { $fps } で{ $count }回重複
input-lost-and-doubled = { $fps } で{ $lost }回消失・{ $doubled }回重複
input-faults = 不具合：{ $first }。
input-faults-on-both = 不具合：{ $first }、{ $second }。

## Tunnelling

scene-tunnel = すり抜け
question-tunnel = 長いフレームが1つ。床は耐える？
question-tunnel-steady = フレームはすべて同じ。どこまで強く投げられる？
group-loops = ループ
param-throw = 投げる速さ
help-throw = ボールの下向きの初速。
param-thickness = 床の厚さ
help-thickness = 床の厚さ。
param-collision = 衝突判定
help-collision = 今の位置を調べるか、前回から通過した所を調べるか。
collision-overlap = 床の中？
collision-swept = 経路：通過した？
lane-variable = 可変ステップ
lane-clamped = 上限つきデルタ
lane-substeps = サブステップ
preset-long-frame = 長いフレーム
preset-steady-frames = 均一なフレーム
preset-fast-ball = 速いボール
preset-swept = 経路判定
remark-variable = dt はフレーム全体
remark-clamped = dt は { $maxdt } まで
remark-substeps = { $step } 以下に分割
remark-fixed = dt は常に { $step }
heading-floor = ボール
heading-move = 床での移動量
floor-holds = 跳ねる
floor-missed = すり抜け
graph-long-frame =
    長いフレーム
    長い
tunnel-falls = すり抜け：1回 { $moved } で { $floor } の床を越えます。
tunnel-one-move = 1回で { $length }
tunnel-thick = 厚さ { $thickness }
tunnel-falls-on-one = { $fps } でだけ、1回 { $moved } ですり抜けます。
tunnel-sinks = 床に入っても止まらず、下へ抜けます。
tunnel-holds = 止まる：{ $moved } では { $floor } の床を越えません。
tunnel-slowed = 止まりますが、スローになり { $lost } 失います。
tunnel-lucky = 偶然止まる：{ $moved } の移動が床の中で終わりました。
tunnel-swept = 止まる：経路判定は { $moved } でも捉えます。
tunnel-stays-above = ボールは床の下に行きません。
tunnel-not-there = ボールは時間内に床へ届きません。
verdict-no-long-frame = 判定なし：長いフレームが時間内に終わりません。

## Drawing between steps

scene-smooth = 補間
question-smooth = フレームはステップの間に来る。滑らかに動くボールは？
param-camera = カメラ
help-camera = 滑らかに追うカメラでは、むらが揺れとして見えます。
camera-still = 固定
camera-following = 追従
compare-usual = 基本の4つ
compare-apparatus = Apparatus の2つ
compare-all = 6つすべて
lane-last-step = 最後のステップ
lane-interpolated = 内挿
lane-extrapolated = 外挿
lane-frame-ratio = Steady Frame Ratio
lane-future-factor = Steady Future Factor
lane-split = Update で移動
preset-slow-steps = 遅いステップ
preset-real-rates = 50 Hz ステップ
preset-camera = カメラの揺れ
preset-apparatus = Apparatus
remark-ahead = 1ステップ先行
axis-drawn =
    1フレームの描画移動量 (m)
    m / フレーム
stage-accumulator = 蓄積時間
stage-blend = 比率 { $blend }
stage-judders = カクつく
smooth-past-wall =
    壁を { $gap } 突き抜ける
    { $gap } 行き過ぎ
calls-unity =
    FixedUpdate ×{ $steps } → Update → LateUpdate
    Fixed ×{ $steps } → Update → Late
calls-apparatus =
    steady tick ×{ $steps } → tick → presentation tick
    steady ×{ $steps } → tick → presentation
    steady ×{ $steps } → tick → present
stage-time-lost = { $time } を失う
stage-time-frozen = { $time } 停止中
stage-time-behind = { $time } の遅れ
stage-time-late = { $time } 遅れ
stage-time-early = { $time } 早い
stage-on-time = 時刻どおり
stage-real-time = 実時間
heading-frozen = 静止フレーム
heading-delay = 遅れ
probe-drawn = { $steps }ステップで { $distance }
smooth-judders = カクつく：{ $fps } で{ $frames }フレーム中{ $frozen }が静止。
smooth-shakes = むらあり：{ $fps } で { $shake } 揺れます。
smooth-slow-frame = 滑らかでない：{ $fps } で1フレームが { $length }。
smooth-falls-behind = 時計に遅れます：{ $fps } で { $lost } 失います。
smooth-late = 滑らかですが { $delay } 遅れます。
smooth-early = 滑らかですが { $delay } 進みます。
smooth-overshoots = 滑らかですが、壁に { $overshoot } めり込みます。
smooth-but-differs = 滑らかですがフレーム依存：差は { $gap }。
smooth-ahead = 最大 { $step } 先まで計算し、滑らかで遅れません。
smooth-on-time = この実行では滑らかで遅れません。
smooth-too-few = 折り返しの間のフレームかステップが少なすぎます。
param-teleport = ワープ
help-teleport = ボールが壁から壁へ飛びます。補間はそこでリセットが必要です。
teleport-off = なし
teleport-smeared = リセットなし
teleport-reset = リセットあり
preset-teleport = ワープ
stage-smears = ワープが流れる
smooth-smears = ワープが流れる：{ $fps } で { $frames } フレームが途中を描きます。

## The spiral of death

scene-spiral = 死のスパイラル
question-spiral = ゲームが重くなる。止まりかけるループはどれ？
group-load = 負荷
param-busycost = 高負荷の計算時間
help-busycost = 高負荷のとき、1ステップの計算にかかる実時間。
param-stepcost = 通常の計算時間
help-stepcost = それ以外のとき、1ステップの計算にかかる実時間。
param-framecost = 描画時間
help-framecost = ステップを除く、1フレームの描画にかかる実時間。
param-busyat = 高負荷の開始
help-busyat = 高負荷が始まる時刻。
param-busyfor = 高負荷の長さ
help-busyfor = 高負荷が続く時間。
param-maxsteps = 最大ステップ数
help-maxsteps = 制限つきの2レーンで、1フレームに実行できるステップ数。
param-cap = FPS 制限
help-cap = 制限があると、早く終わったフレームは次まで待機します。
cap-on = レートまで待機
cap-off = なし
lane-catch-up = 常に追いつく
lane-drop-debt = 制限・残りは破棄
lane-keep-debt = 制限・残りは保持
machine-capped = 上限 { $fps }
machine-uncapped = 上限なし
preset-light-load = 軽い負荷
preset-sagging = 処理落ち
preset-spiral = スパイラル
preset-no-way-out = 出口なし
remark-all-steps = 必要なステップをすべて実行
remark-most-steps = 1フレームに最大{ $most }回、
remark-dropped = 残りは捨てる
remark-kept = 残りは持ち越す
axis-frame-time =
    フレーム時間 (ms)：下は処理、上は待機
    ms：処理と待機
    ms
graph-busy = 高負荷
stage-falls-to = { $fps } まで低下
stage-lowest = 最低 { $fps }
heading-lowest-rate = 最低レート
heading-behind = 遅れ
probe-work = { $steps }回、処理 { $work }、待機 { $sleep }
spiral-of-death = スパイラル：{ $step } の計算に { $cost } かかり、フレームは { $longest } に。
spiral-of-death-scaled = スパイラル：{ $step } ごとに { $cost } かかり、フレームは { $longest } に。
spiral-freezes = 停止：最後の { $left } はフレームが終わりません。
spiral-drops = { $lowest } 以上を保ちますが、スローで { $lost } 失います。
spiral-repays = { $lowest } 以上を保ち、後で { $debt } を早送りします。
spiral-owes = { $lowest } 以上を保ちますが、最後に { $debt } 残ります。
spiral-sleeps = { $fps } を保ち、{ $share } の時間は待機します。
spiral-sags = { $lowest } まで落ちますが、時計には遅れません。

## The ship

scene-ship = 宇宙船
question-ship = 同じキーで全機を操縦。矢印キーで操作してみよう。
group-ship = 宇宙船
param-mode = 移動方法
help-mode = 2つのキーを同時に押すと、正規化しない限り長さ √2 の斜めになります。
mode-fly = 飛ぶ
mode-walk = 歩く
mode-walk-normalized = 歩く（正規化）
param-thrust = 推力
help-thrust = 機首方向への加速度。
param-turn = 旋回
help-turn = 旋回の速さ。
param-left = 左キー
help-left = 左キーを押す、離す、押す…の時刻。
param-right = 右キー
help-right = 右キーについて同様。
param-up = 前キー
help-up = 前キーについて同様。
param-down = 後ろキー
help-down = 後ろキーについて同様。
preset-flight = 飛行
preset-two-machines = 2台のマシン
preset-walk = 斜めが速い
preset-walk-normalized = 正規化した歩行
axis-speed =
    速さ (m/s)
    m/s
graph-walking-speed = 設定速度
gauge-radar =
    レーダー { $value }、30°/s
    レーダー { $value }
gauge-health =
    体力 { $value }、回復 8%/s
    体力 { $value }
gauge-timer =
    タイマー { $value }、減少中
    残り { $value }
stage-wraps = 端は反対側につながる
stage-off = { $gap } のずれ
heading-travelled = 道のり
heading-apart = 固定ステップとの差
ship-pace = { $fps } では速さ { $pace }。最後に { $gap } ずれます。
ship-drifts = 固定ステップの船から { $gap } ずれます。
ship-fixed = { $frames }フレームに関係なく、等しい{ $steps }ステップで進みます。
ship-sliced = このエンジンはフレームを分割するため、ステップは固定ではありません。
ship-parked = この実行では、どのキーでも動きません。
ship-fixed-on-both = キーを読む時刻が違うため、{ $gap } ずれます。
ship-ends-apart = 2 台は最後に { $gap } 離れています。
walk-too-fast = 斜めは { $speed } でなく { $fastest } になります。
walk-even = どの方向も { $fastest } を超えません。
walk-straight = { $fastest } で歩き、斜めには進みません。

## Falling

scene-fall = 落下
question-fall = ゲームの抵抗は鋼と紙を区別できる？
question-fall-formulas = 同じ抵抗を4通りの式で。正しく落ちるのは？
compare-bodies = 3つの物体
compare-formulas = 減衰の式
lane-game = ゲームの抵抗
lane-ping-pong = ピンポン球
lane-steel = 鋼球
lane-sheet = 平らな紙
lane-linear = 線形
lane-implicit = 陰的
lane-exp = 指数
lane-unclamped = 線形・下限なし
preset-three-bodies = 3つの物体
preset-formulas = 式
preset-reversed = 抵抗が大きすぎ
remark-no-mass = 質量も面積もなし
remark-body = { $grams } g, { $area } cm², cd { $cd }
axis-falling =
    下向きの速度 (m/s)
    下向き (m/s)
    m/s
graph-terminal =
    終端 { $speed }
    { $speed }
fall-alike = 質量を考えないので、3つとも { $fallen } 落ちます。
fall-all-alike =
    すべて同じ速さ
    同じ
fall-in-real-air =
    実際の空気: { $speed }
    { $speed }
fall-share = 終端速度 { $terminal } の { $share } に達します。
fall-unstable = 不安定：ステップ { $step } が上限 { $limit } を超えています。
fall-reverses = 上に落ちる：drag × step = { $share } で v が反転。
fall-upward =
    上に落ちる
    上へ
fall-turns = 抵抗が過大：drag × step = { $share } で v が反転します。
fall-no-drag = 抵抗なしでは { $speed } まで加速し続けます。

## Rounding

scene-precision = 丸め誤差
question-precision = 時刻表（破線の枠）どおりに動く足場はどれ？
question-precision-snapshots = 往復のたびに破線の枠に戻る足場はどれ？
stage-timetable = 時刻表（{ $time } 後）
lane-summed = 位置を加算
lane-float-clock = 時計を加算
lane-exact-clock = 正確な時計
preset-first-seconds = 最初の数秒
preset-one-hour = 1時間
preset-working-day = 8時間
preset-two-days = 2日間
remark-float-position = x と v は32ビット float
remark-float-clock = t は32ビット float
remark-exact-clock = 時間は整数で数える
axis-drift =
    予定より先行 (s)
    先行 (s)
heading-drift = 予定より先行
probe-drift = { $frames }フレーム後に { $drift }
precision-none = { $frames }フレーム後もずれません：加算がないためです。
precision-no-drift = { $frames }フレーム後もずれません：和が正確でした。
precision-early = 丸めにより { $fps } で { $drift } 進みます。
precision-late = 丸めにより { $fps } で { $drift } 遅れます。
precision-stopped = { $fps } では時計が { $reading } で停止：dt が小さすぎます。
precision-leaves-rail = { $fps } で脱線：1回の移動がレールより長いためです。

## Following

scene-follow = 追いかけ
question-follow = カメラがキャラを追います。キャラをドラッグ。追いつくのは？
param-fraction = 毎フレームの割合
help-fraction = 最初のレーンが毎フレーム縮める距離の割合。
param-halflife = 半減期
help-halflife = ほかのレーンが距離を半分にするはずの時間。
param-target = 目標
help-target = 目標が動く時刻と、その位置。
lane-constant = 一定の割合
lane-times-dt = k · dt
lane-decay = 1 − exp(−k·dt)
preset-slow-frames = 遅いフレーム
preset-laptop-and-desktop = 30 と 144 FPS
preset-hopping-target = 跳ぶ目標
preset-camera-hitch = 長いフレーム
remark-half-life = { $fps } で半減期 { $time }
remark-rate = k = { $rate }
remark-share = { $fps } で毎フレーム { $share }
follow-overshoots = { $fps } で { $gap } 行き過ぎ：k × dt が { $share } で、距離の全部を超えます。
follow-half-life = フレームレートに依存：{ $fps } では半減期が { $wanted } でなく { $time }。

## Timers

scene-timers = タイマー
question-timers = 毎分 { $rate } 発撃つはずの銃。守れるのはどれ？
param-rate = 連射の速さ
help-rate = 1 分間に撃つはずの弾の数。
compare-waits = 待ち方
compare-clumps = 1 フレームに複数
lane-count-frames = フレームを数える
lane-reset = 0 に戻す
lane-subtract = 周期を引く
lane-all-due = 追いつく
lane-wait = コルーチン
lane-spread = 各弾の時刻
preset-machine-gun = 毎分 600 発
preset-coroutine = コルーチンの待ち
preset-slow-gun = とても遅いマシン
preset-particles = パーティクル
remark-while = while (timer >= period) と同じ
remark-wait = WaitForSeconds(period) と同じ
remark-age = 各弾を経過時間だけ進める
axis-shots = 発射数
heading-shots-off = 予定との差
probe-shots = このフレームで { $count } 発
stage-rate = { $rate }
stage-rate-at = { $fps }: { $rate }
timers-wrong-rate = { $fps } では毎分 { $wanted } 発でなく { $rate } 発。
timers-uneven = 最後は予定どおりですが、{ $fps } では最大 { $off } 発ずれます。
timers-clumps = 速さは保ちますが、{ $fps } では最大 { $burst } 発が固まります。
timers-spreads = 速さを保ち、各弾がそれぞれの時刻から出ます。
timers-on-time = 速さを保ちます：どの弾も予定のフレームで出ます。

## Pause

scene-pause = ポーズ
question-pause = タイムスケールが 0 に。メニューは現れる？ メーターは無事？
question-pause-slowed = ゲームがスローに。メニューも遅くなるべき？
group-pause = ポーズ
param-pausescale = ポーズ中の倍率
help-pausescale = ポーズ中のデルタに掛ける数。0 で停止、それより上はスロー。
param-pauseat = ポーズ開始
help-pauseat = この時刻以降に始まるフレームがポーズに入ります。
param-pausefor = ポーズの長さ
help-pausefor = ポーズの実時間での長さ。
param-fade = フェード
help-fade = メニューが現れるまでの時間。
lane-scaled = dt でフェード
lane-unscaled = 実時間フェード
lane-divided = dt で割る
lane-guarded = 先に dt を確認
preset-pause-menu = ポーズメニュー
preset-hit-stop = ヒットストップ
axis-menu = メニューの濃さ
axis-gauge = メーター (m/s)
heading-game-time = ゲーム時間
probe-deltas = dt { $delta }, unscaledDt { $length }
stage-paused = ポーズ
stage-slowed = 時間 { $scale }
stage-menu = メニュー { $share }
stage-speed = 速さ { $speed }
pause-never-comes = 判定なし：ポーズ中に始まるフレームがありません。
pause-nan = { $time } から { $name } は数でなくなります（0/0 など）。
pause-never-shows = メニューは現れません：ポーズ中はフェードも止まります。
pause-wrong-pace = メニューは本来の { $pace } の速さで現れます。
pause-strays = フェードは実時間で始まりますが、途中でずれます。
pause-real-time = メニューは実時間どおりに現れます。
pause-guarded = ポーズ中に dt が 0 でも、{ $name } は数のままです。
pause-never-zero = ここでは dt が 0 にならず、{ $name } は数のままです。

## Replay

scene-replay = リプレイ
question-replay = 2 台が同じキー入力を再生します。同じ走りになる？
lane-by-clock = 時刻で記録
lane-by-step = ステップで記録
lane-dropping = ステップを捨てる
preset-same-keys = 同じキー入力
preset-uneven-frames = 不揃いなフレーム
preset-ten-seconds = 10 秒
remark-by-clock = フレームが見たキー
remark-by-step = このステップのキー
remark-drops = ステップで記録、毎フレーム { $most } まで
heading-off-recording = 記録との差
stage-parts =
    ステップ { $step } からずれる
    ステップ { $step }
stage-in-step = 完全に一致
stage-steps-behind =
    { $count } ステップ遅れ
    −{ $count }
replay-parts = { $fps } ではステップ { $step } で記録からずれ、最後は { $gap } 違います。
replay-behind = どのステップも一致しますが、{ $fps } では { $due } 中 { $steps } しか進みません。
replay-repeats = どのステップも記録と一致します。

## Sandbox

scene-sandbox = サンドボックス
question-sandbox = 自分でルールを書こう。両マシンで同じ動きになる？
param-watch = 表示する変数
help-watch = 描画する変数。その名前がなければ、最初に変化する変数を描きます。
axis-change =
    { $name } の1秒あたりの変化
    1秒あたりの変化
heading-variable = { $name }
heading-change = 面積 = 変化

## The editor

edit = コードを編集
edit-lane = { $lane }のコードを編集
focus-on = { $lane } を拡大
focus-all = すべて
versus = 比べる
versus-none = 比べない
position-graph = 位置のグラフ
loop = ゲームループ
loop-copy = ループをコピー
loop-on = 次の行
loop-back = 前の行
loop-invitation = フレームがタンクを満たし、ステップが減らします。1 行ずつ進めてみましょう。
loop-too-long = このフレームは先すぎて、たどれません。
loop-measure = フレーム { $frame } は実時間で { $time } かかりました。
loop-clamp = 上限で { $most } に切られ、残りの { $lost } は失われます。
loop-no-clamp = 上限の { $most } 以内なので、切られません。
loop-scale = タイムスケールで、ゲーム時間の { $time } になります。
loop-fill = 残りの { $before } にフレームの { $time } が加わり、{ $level } です。
loop-due = { $level } あれば、{ $step } のステップに足ります。
loop-not-due = { $level } は 1 ステップの { $step } に足りず、ループを抜けます。
loop-limit = ステップ数の上限 { $steps } に達したので、ループを抜けます。
loop-step = このフレームの { $number } 番目のステップがゲームを進めます。長さは常に { $step } です。
loop-drain = ステップが時間を使い、残りは { $level } です。
loop-drop = 実行できなかったステップを捨てます：{ $lost }。
loop-alpha = 残りの { $level } が alpha になります。次のステップまでの { $alpha } です。
loop-update = Update は、ステップ数に関係なく 1 回動きます。
loop-draw = フレーム { $frame } を描きます。ステップ数は { $steps }、次への残りは { $level } です。
caption-edited = 編集済み
editor-label = コード：{ $lane }
editor-close = エディタを閉じる
undo = 元に戻す
redo = やり直す
editor-restore = 初期状態
editor-watching = 表示：{ $name }
editor-fine = 入力するとすぐ実行され、変更はリンクに保存されます。
editor-mistake = 未実行：{ $mistake }
editor-hint = ヒント：{ $hint }
editor-more-fields = 他のフィールド
editor-show-as = 表示形式
editor-as-rule = ルール
editor-printed = プロジェクトに貼り付けられます。変更するには「ルール」を選びます。

## Mistakes in rules

rule-in-lane = rule.{ $lane }: { $remark }
rule-at = { $line }行{ $column }列：{ $remark }
rule-too-long = ルールは { $most } KB までです。
rule-too-deep = 入れ子が{ $most }段を超えています。
rule-unexpected = { $wanted }が必要ですが、「{ $found }」があります。
rule-ends-early = { $wanted }が必要ですが、ルールがここで終わっています。
rule-wanted-top = 変数、「void Update()」、「void FixedUpdate()」のいずれか
rule-wanted-symbol = 「{ $symbol }」
rule-wanted-name = 名前
rule-wanted-value = 値
rule-wanted-operator = 演算子
rule-wanted-vector = Vector2 か Vector3
rule-wanted-assignment = 「=」や「+=」などの代入
rule-open-comment = このコメントは「*/」で閉じられていません。
rule-no-loops = ルールにループはありません。ゲームループが Update を繰り返し呼びます。
rule-unknown-callback = ループが呼ぶのは Start、FixedUpdate、Update、LateUpdate で、「{ $name }」は呼びません。その中から呼んでください。
rule-unknown-type = 型「{ $name }」はありません。あるのは double、float、int、bool、Vector2、Vector3 です。
rule-no-such-statement = ルールに「{ $word }」はありません。if と else を使い、待つにはタイマー「t += dt」を使います。
rule-no-text = ルールで使えるのは数、ベクトル、bool だけです。文字列はキー名にのみ使えます。
rule-var-without-value = 「var」には型を決める初期値が必要です。
rule-no-engine = ここに「{ $name }」はありません。
rule-advised = { $unknown } { $advice }
advice-transform = transform.position、Translate、Rotate と、CharacterController の Move、isGrounded が使えます。
advice-rigidbody = 物理エンジンは動いていません。速度を自分で持ち、dt を掛けて transform.position に足してください。
advice-ground = 地面は平らなので「transform.position.y <= 0」で調べます。
advice-other-object = オブジェクトは1つだけです。相手の位置は自分の Vector3 に持ってください。
advice-input = Input.GetKey、GetKeyDown、GetButtonDown、GetAxis か、単に「pressed」「held」を使います。
advice-random = 0～1 の数を返す random() を使います。
advice-time = Time.deltaTime、Time.fixedDeltaTime、Time.time が読めます。時間倍率は「詳細」にあります。
advice-maths = x、y、z と sqrt、sin、lerp などの関数で書き下してください。
rule-wanted-key = KeyCode.Space や "Jump" のように、ここでキーを指定してください。
rule-no-such-key = 「{ $name }」はここでは押されません。使えるのはスペース、矢印、W、A、S、D です。
rule-calls-itself = 「{ $name }」は自分を呼ぶため終わらないおそれがあります。繰り返しはゲームループが行います。
rule-gives-nothing = 「{ $name }」は値を返しません。
rule-returns-nothing = この関数は void なので値を返せません。
rule-value-unused = この値は使われていません。変数に代入してください。
rule-helper-too-rich = 値を返す関数では宣言、条件、return しか使えません。void にして結果を変数に入れてください。
rule-random-twice = この乱数は2回使われます。先に Update の変数に入れてください。
rule-too-large = 関数呼び出しを展開すると、ルールが大きすぎます。
rule-too-costly = このルールは更新ごとに最大 { $each } 回の計算を行います。合計は { $all } × 10⁹ 回で、上限は { $most } × 10⁹ 回です。関数の呼び出しを減らすか、duration を下げるか、step を上げてください。
rule-declared-twice = 「{ $name }」が2回宣言されています。
rule-bad-number = 「{ $number }」は数ではありません。
rule-int-too-large = { $number } は int には大きすぎます。「.0」を付けて double にしてください。
rule-unknown-variable = 変数「{ $name }」はありません。
rule-unknown-function = 関数「{ $name }」はありません。
rule-these-exist = { $unknown }あるのは { $known } です。
rule-did-you-mean = { $unknown }「{ $name }」のことですか？
rule-unknown-member = { $owner } に「{ $name }」はありません。
rule-argument-count = { $name } の引数は{ $count }個です。
rule-read-only = 「{ $name }」は与えられた値で、変更できません。
rule-not-assignable = 代入できるのは変数だけです。
rule-wrong-type = { $wanted } が必要ですが、これは { $found } です。
rule-bad-operands = 「{ $sign }」は { $left } と { $right } には使えません。
rule-integer-division = { $above } / { $below } は整数の割り算なので { $result } です。{ $above }.0 / { $below } と書いてください。
rule-does-nothing = Update も FixedUpdate もないため、何も変化しません。
rule-nan = { $fps } のフレーム { $frame } から「{ $name }」が NaN です。0 / 0 や負の数の平方根を探してください。
rule-infinite = { $fps } のフレーム { $frame } から「{ $name }」が無限大です。ゼロ除算か、大きくなりすぎです。
rule-overflow = { $fps } のフレーム { $frame } で int があふれました。上限は 2147483647 です。
rule-stopped = { $fps } のフレーム { $frame } で整数をゼロで割ったため、実行が止まりました。
rule-needs-press = ルールはスペースを待っていますが、入力がありません。再生中に押すか、press=0 を加えてください。

## Hints on rules that run

hint-units = 「{ $name }」は { $unit }、「{ $other }」は { $found } です：{ $cure }。
cure-multiply = dt を掛けてください
cure-one-dt-less = dt が1つ多すぎます
cure-units = 式かコメントの単位を確認してください
hint-constant = 「{ $name }」はフレームの長さに関係なく同じ量だけ変わります。毎秒の割合に dt を掛けてください。
hint-factor = 「{ $name }」に毎フレーム同じ係数が掛かります。60 FPS 用の係数なら pow(factor, 60 * dt) を使います。
hint-share = 「{ $name }」は毎フレーム同じ比率で動きます。比率には 1 - exp(-rate * dt) を使います。
hint-dt-twice = 「{ $name }」の増分に dt が2回入り、短いフレームほど遅くなります。dt は1回だけ掛けます。
hint-chance = 毎フレーム同じ確率なので、フレームが多いほど当たります。1 - exp(-rate * dt) と比べてください。
hint-integer-division = 整数の割り算 { $above } / { $below } は { $result } です。どちらかを float にしてください。
scene-gallery = バグ修正
param-bug = バグ
help-bug = 開くバグ。専用のルール、目標、初期値があります。
heading-from-goal = 目標との差
axis-change-in =
    { $name } の変化 ({ $unit })
    { $unit }
show-cure = 修正例を見る
judging = すべてのレートで目標を確認中…
status-met = 目標達成。{ $why }
status-missed = まだです。{ $evidence }
sweep-goal-met = { $lowest } 以上で、目標との差は { $tolerance } 以内です。
sweep-goal-mean-met = { $lowest } 以上で、{ $seeds }回の平均とばらつきが目標に合います。
sweep-goal-missed = { $pace } で目標から { $miss } ずれます（許容 { $tolerance }）。
sweep-goal-mean-missed = { $pace } で{ $seeds }回の平均が { $miss } ずれます（許容 { $tolerance }）。
sweep-goal-spread-missed = { $pace } でのばらつきは { $spread } ですが、約 { $wanted } が目標です。
sweep-goal-clock = 数値は合いますが、{ $name } は時計だけで決まり、押しても元に戻ります。
bug-gravity-only = 移動に dt がない
goal-gravity-only = どのマシンでも 2 s で 40 m 落とそう。
cured-gravity-only = どちらの行も割合なので dt を掛けます。新旧の速度の平均で動かせば厳密です。
bug-dt-twice = dt が2回
goal-dt-twice = どのマシンでも毎秒 100 px 動かそう。
cured-dt-twice = 速さに dt を掛けるのは1回です。巨大な定数が2回目を隠していました。
bug-mouse = マウスに dt
goal-mouse = どのマシンでもマウス1カウントで 0.1° 回そう。
cured-mouse = マウスの値は量で、すでにフレームの長さを含みます。dt を掛けるのはスティックのような割合だけです。
trial-mouse = 数値は合いますが、マウスの動きが変わると MouseCounts() に従いません。
bug-friction = 毎フレームの摩擦
goal-friction = 60 FPS と同じく約 1.6 m 滑らせよう。
cured-friction = 係数では dt を指数に入れます。厳密にするには、距離も速さと同じ曲線に従わせます。
bug-lerp = 定数の lerp
goal-lerp = どのマシンでも 60 FPS と同じように近づけよう。
cured-lerp = 残りの差に毎フレーム係数が掛かるので、dt は指数に入れます。
bug-spring = 硬いばね
goal-spring = 5 FPS でもばねを落ち着かせよう。
cured-spring = 硬いばねは長いフレームで行き過ぎます。短い固定ステップならどのレートでも安定します。
bug-chance = 毎フレームの確率
goal-chance = どのマシンでも 10 s に約6回火花を出そう。
cured-chance = 確率にはフレームの長さが必要です。毎秒の割合が rate なら 1 − e^(−rate·dt) です。
bug-shove = ランダムな揺れ
goal-shove = どのマシンでも 1 s で約 7.7 px さまよわせよう。
cured-shove = ランダムな移動は打ち消し合い、ばらつきは回数の平方根で増えます。ノイズには √dt を掛けます。
bug-whole-pixel = 整数ピクセル
goal-whole-pixel = どのマシンでも毎秒 100 px 動かそう。
cured-whole-pixel = int は毎フレーム端数を捨てます。正確な位置を持ち、描画のときだけ丸めます。
bug-rounded-speed = 丸めた速度
goal-rounded-speed = どのマシンでもジャンプの高さを 45.6 にしよう。
cured-rounded-speed = 速度を丸めると、レートごとに重力が変わります。Quake III のプレイヤーはそのため 125 FPS を選びました。
bug-cooldown = クールダウン
goal-cooldown = どのマシンでも毎分600発撃たせよう。
cured-cooldown = タイマーを0に戻すと時間を捨ててしまいます。余りを残し、撃つべき弾はすべて撃ちます。
bug-other-tab = タブから復帰
goal-other-tab = 3 s の停止の後も、飛ばずに続けよう。
gallery-goal = 目標: { $name } = { $value }
gallery-mean = 目標: 平均で { $name } = { $value }
cured-other-tab = dt に上限を設ければ、長いフレームで一気に動きません。代償は失われる時間です。
trial-other-tab = この停止には対応しますが、後から来る 2 秒の停止には対応しません。
param-engine = エンジン
help-engine = 再現するゲームループ。そのエンジンの初期値と設定名になります。
engine-plain = 基本ループ
engine-unity = Unity
engine-unreal = Unreal
engine-unreal-substep = Unreal（分割）
engine-apparatus = Apparatus
engine-godot = Godot
engine-bevy = Bevy
engine-libgdx = libGDX
param-stepcap = ステップ上限
help-stepcap = 1フレームで実行する最大ステップ数。残りの時間は失われます。
param-frames = フレーム時間
help-frames = 実測のフレーム時間（ミリ秒）。フレームレートの代わりに使います。

## The scene

scene-engines = エンジン
question-engines = 長いフレームの後、各エンジンはどうする？
question-engines-steady = 同じフレームを、各エンジンはどうステップにする？
engines-long-frame = 長いフレーム
group-chosen = 自分のループ
lane-unity = { engine-unity }
lane-godot = { engine-godot }
lane-unreal = { engine-unreal }
lane-bevy = { engine-bevy }
lane-unreal-substep = { engine-unreal-substep }
lane-chosen = { group-chosen }
preset-stall = 1 s の停止
preset-slow-motion = スロー
preset-slow-machine = 遅いマシン
preset-fast-machine = 速いマシン
axis-game-time =
    計算済みの時間 (s)
    時間 (s)
axis-steps =
    1フレームのステップ数
    ステップ
heading-most-steps = 最大回数
heading-lost = 損失
probe-steps = デルタ { $delta }、{ $steps }ステップ
engines-loses = { $lost } を失います。デルタは最大 { $delta }。
engines-physics-loses = 物理は { $lost } を失い、デルタは { $delta } に達します。
engines-idles = 損失なし。ステップなしは{ $count }フレーム中{ $idle }。
engines-keeps-up = 損失なし。1フレームに最大{ $most }ステップ。

## Captures

capture = 実測フレーム時間
machine-captured = 実測
capture-intro = 自分のゲームやこの端末のフレームでシーンを実行します。ファイルをドロップするか選ぶか、一覧を貼り付けてください。データは端末の外に出ません。
capture-formats = PresentMon、OCAT、FrameView、CapFrameX、MangoHud、FRAPS、Unreal の CSV プロファイラ、デルタの一覧に対応しています。
capture-pick = ファイルを選ぶ
capture-paste = 貼り付け
capture-record = この端末を測る
capture-run = この区間を実行
capture-drop = 均一に戻す
capture-pasted = 貼り付け
capture-this-device = この端末
capture-paste-blocked = クリップボードを使えません。Ctrl+V を押すか、ファイルを選んでください。
capture-reading = 読み込み中…
capture-recording = この画面のフレームを計測中です。ウィンドウを表示したままにしてください。
capture-own-log = 一覧
capture-source = { $tool }、列「{ $column }」、単位は{ $unit }
capture-process = プロセス
capture-unit = 単位
capture-stream = { $process } ({ $id })、{ $count }フレーム
capture-figures = { $count }フレーム。平均 { $mean } ({ $rate })、下位1% { $low }、最悪 { $worst }。
capture-in-use = { $count }、平均 { $rate }
capture-skipped = 飛ばした行（{ $why }）：{ $count }。
skipped-no-number = フレーム時間なし
skipped-not-positive = 時間が0以下
skipped-too-long = 600 s 超
skipped-cut-off = 末尾で途切れ
skipped-streams = プロセスが多すぎ
skipped-totals = 合計や平均の行
capture-sampled = これらの行は { $gap } ごとの標本です。間のフレームはファイルにありません。
capture-left-out = 例: { $line }行目「{ $text }」。
capture-maybe-sampled = 1行を1フレームとして扱います。行がサンプルや平均なら、実際のフレームはもっと不均一です。
axis-capture = フレーム時間 (ms)
capture-drag = ドラッグで選択
capture-from = 区間の開始
capture-stretch = { $from } からの{ $count }フレーム。リンクに含まれます。
capture-stretch-long = { $from } からの{ $count }フレーム。リンクには多すぎます。
capture-ask-stream = ゲームはどのプロセスですか？
capture-ask-column = フレーム時間はどの列ですか？
capture-column = { $title }（例：{ $sample }）
capture-ask-unit = { $line }行目の列「{ $title }」は { $sample } です。単位は何ですか？
capture-which-unit = 数値の単位は何ですか？
capture-ask-values = 数値が時計のように一方向に進みます。これは何ですか？
values-timestamps = フレームが終わった時刻
values-deltas = フレームの長さ
scale-s = 秒
scale-ms = ミリ秒
scale-us = マイクロ秒
scale-ns = ナノ秒
scale-fps = フレーム毎秒
capture-no-times = フレーム時間が見つかりません。CSV の計測結果か、1行に1つの時間を書いた一覧が必要です。
capture-shifted = 見出しは { $titles } 個ですが、{ $line }行目のセルは { $cells } 個です。小数点がコンマなら、セルはセミコロンで区切ってください。
capture-source-code = これはフレーム時間ではなくソースコードです。実行するには --rule を使います。
capture-other-json = この JSON は CapFrameX のキャプチャでも、数値だけのリストでもありません。
capture-too-large = 計測ファイルは { $most } MB までです。
capture-too-many = 計測は { $most } 百万フレームまでです。
frames-left-out = このリンクには入りきらない数のフレーム時間が使われていました。計測ファイルをもう一度開いてください。
frames-end-early = 実際のフレームは { $end } しかないため、実行は { $wanted } ではなくそこで終わります。
lessons = レッスン
course-invitation = 予想して、動かして、説明する。
course-finished = { $count }レッスン中{ $finished }つ完了
course-start = 始める
course-go-on = 続ける
course-answered = { $count }問中{ $answered }問に解答
course-lesson-finished = 完了
title-loop = ゲームループ
title-delta-time = 速さ × dt
title-area = 距離は面積
title-acceleration = dt だけでは足りない
title-fixed-step = 固定ステップ
title-callbacks = Update, FixedUpdate, LateUpdate
title-jump = ジャンプ
title-drag = 抵抗と摩擦
title-long-frames = 長いフレーム
title-spiral = 死のスパイラル
title-smoothing = ステップ間の描画
title-input = キー入力
title-formulas = 式と丸め誤差
title-engines = 実際のエンジン
title-following = 追いかけるカメラ
title-timers = タイマーとクールダウン
title-pause = ポーズとスロー
title-replay = リプレイ
title-real-script = 実際のスクリプトを直す
lesson-open-file = レッスンファイルを開く…
lesson-open-again = このリンクは別の端末で開いたレッスンファイル用です。そのファイルをここで開いてください。
lesson-unsaved = 保存領域がいっぱいか使えないため、回答は保存されません。終了前にまとめを保存してください。
lesson-step = { $number } / { $count } 問目
lesson-leave = レッスンを終了
lesson-back = 戻る
lesson-next = 次へ
lesson-run = 実行する
lesson-to-end = 最後まで進む
lesson-next-lesson = 次のレッスン
lesson-explore = 自由に試す
lesson-prediction = あなたの予想
lesson-choose-first = 先に答えを選んでください。
lesson-type-first = 先に予想を入力してください。勘でも構いません。
lesson-sketch-first = 先にグラフを描いてください。勘でも構いません。
lesson-write-first = 先に答えを書いてください。
lesson-your-words = 自分の言葉での答え
lesson-send = 答える
lesson-hint = ヒント { $number }/{ $count }
lesson-drag-marker = ドラッグ
lesson-marker = 物体が最後に着く位置
lesson-unreported = 学習管理システムから応答がなく、最近の回答が記録されていないかもしれません。閉じる前に保存してください。
lesson-script-unmended = どのフレームレートでも同じになるとは、まだ判定されていません。
lesson-script-feel = 60 FPSでの動きは変えないでください。元の結果は約{ $value }でした。
sketch-invitation = ここに速度を描く
sketch-area = あなたの面積：{ $area }
sketch-clear = 消す
sketch-moment = 時刻
sketch-velocity = 速度
sketch-with-area = 面積{ $area }のグラフ
sketch-true-area = グラフの面積は{ $area }です。
sketch-fits = 形も面積も、実際のグラフと合っています。
sketch-shape-only = 形は近いですが、面積がずれています。
sketch-area-only = 面積は近いですが、形が違います。
sketch-neither = 形も面積も、実際のグラフと違います。
names-of-metres = メートル
names-of-metres-per-second = メートル毎秒
names-of-seconds = 秒
names-of-milliseconds = ミリ秒
names-of-percent = パーセント
lesson-not-a-number = 「{ $value }」は数ではありません。{ $example } のように書いてください。
lesson-you-said = あなたの答え：{ $answer }
lesson-right = 正解。{ $answer }
lesson-close = ほぼ正解：{ $said }。答えは { $answer } です。
lesson-wrong = 答え：{ $answer }
lesson-solved = できました。
lesson-not-yet = まだ解けていません。{ $why }
goal-unmet = まだ成り立ちません：{ $formula }
goal-off = { $name } は { $value } です。目標は { $wanted }です。
goal-under = { $limit } 未満
goal-at-most = { $limit } 以下
goal-over = { $limit } より大きい値
goal-at-least = { $limit } 以上
goal-exactly = { $limit } ちょうど
goal-other-than = { $limit } 以外
lesson-strays = 課題で許された以上の変更があります。1つ戻ってから進み直してください。
lesson-show-solution = 解答例を見る
lesson-show-again = 解答例を入れる

## The summary that a student hands in, and the teacher’s key

summary-title = あなたの解答
summary-score = { $count }問中{ $answered }問に解答。1回目での正解は{ $right }問。
summary-name = 名前
summary-copy = 解答をコピー
summary-save = 解答を保存
summary-again = 最初からやり直す
summary-again-question = 最初からやり直しますか？もう一度答えられますが、最初の回答は記録に残り、そちらが採点されます。
summary-again-yes = もう一度練習する
summary-again-no = やめる
summary-one-file = 全レッスンの回答が1つのファイルに入ります。
summary-restarts = やり直した回数：{ $count }
summary-seed = 数値のシード：{ $seed }
summary-hints = 見たヒント：{ $count }
summary-noted = 採点なし。
summary-block = 以下の行は先生の集計用です。変更しないでください。
summary-next = 次：{ $title }
summary-right = 正解。
summary-wrong = 不正解。
summary-solved = 達成。
summary-shown = 解答例を見ました。
summary-open = 未解答。
key-answer = 答え：{ $answer }
key-number = 答え：{ $answer }（許容誤差 { $tolerance }）
key-solution = 解答例：{ $answer }
key-wrong = 「{ $said }」の場合：{ $reply }
key-hint = ヒント：{ $hint }
key-in-unit = 単位は{ $unit }で答えてください。
key-needs-app = ステップ{ $number }はアプリでしか答えられないため、省きました。
grades-open = クラスの回答
grades-invitation = 提出されたファイルをまとめてドロップしてください。この端末の外には送られません。
grades-practice = この成績は練習用です。その気になればファイルは偽造できます。
grades-add = ファイルを追加…
grades-save = CSVで保存
grades-page = ページ { $number }/{ $count }
grades-counts = 学生：{ $students }人。ファイル：{ $files }件。読めないもの：{ $unread }件。
grades-student = 学生
grades-right = 正解
grades-restarts = やり直し
grades-outcome = { $answered }人中{ $right }人が正解。
grades-written = 記述回答：{ $answered }件。
grades-commonest = 多かった誤答：{ $answers }
grades-damaged = 壊れているか、途中で切れています。保存し直してもらってください。
grades-not-answers = Timestep Labの回答ファイルではありません。
grades-is-zip = zipかオフィス文書です。展開するか、アプリが保存したままのファイルをもらってください。
grades-too-large = 回答ファイルは{ $most } KBまでです。
grades-too-many = 1つの表に入るファイルは{ $most }件までです。
grades-unreadable = 開けませんでした：{ $why }
grades-no-name = 名前がないため、ファイル名を使います。
grades-double = { $other }と同じ回答なので、1回だけ数えます。
grades-newer = { $other }より新しいため、こちらを使います。
grades-older = { $other }のほうが新しいため、そちらを使います。
grades-conflict = { $other }は同じ名前ですが、「{ $lesson }」の回答が違います。{ $kept }を使います。別の学生ではありませんか？

## Mistakes in a lesson’s file

lesson-mistake-at = { $name }、{ $line }行：{ $mistake }
lesson-too-large = レッスンは { $most } KB までです。
lesson-encoding = 文字を確実に判別できません。文字コード UTF-8 で保存し直してください。
lesson-syntax = TOML として読めません：{ $why }。文は "引用符" で、複数行は """3つ""" で囲みます。
lesson-no-format = ファイルは format = 1 で始める必要があります。
lesson-newer-format = この形式は新しいバージョンの Timestep Lab 用です。
lesson-step-count = レッスンには [[step]] で始まるステップが1～{ $most }個必要です。
lesson-unknown-field = 「{ $name }」はここでは使えません。使えるのは { $known } です。
lesson-missing-field = 「{ $name }」がありません。
lesson-wanted-text = 「{ $name }」には引用符で囲んだ文が必要です。
lesson-wanted-number = 「{ $name }」には「{ $value }」でなく0以上の数が必要です。
lesson-wanted-section = 「{ $name }」は独自の項目を持つセクションにしてください。
lesson-too-wordy = 「{ $name }」は{ $most }文字までです。ステップを分けてください。
lesson-no-answer = このステップには質問があるため、選択肢、答え、目標のいずれかが必要です。
lesson-choice-count = 選択肢は2～{ $most }個です。
lesson-too-many-controls = 1ステップに表示できる操作部品は{ $most }個までです。
lesson-in-rule = このルールの { $mistake }
lesson-bad-formula = 式「{ $formula }」を読めません：{ $why }
lesson-unknown-name = このステップの実行に「{ $name }」はありません。近い名前は { $known } です。
lesson-not-finite = 「{ $formula }」は有限の数になりません。
lesson-lone-brace = 「{ $place }」の波かっこに対がありません。表示するには2つ重ねて書きます。
lesson-right-count = 「when」が成り立つ選択肢はちょうど1つ必要ですが、{ $count }個あります。
lesson-wrong-is-right = この誤答は正解の許容範囲内です。
lesson-goal-already-met = 生徒が何もしないうちに目標が達成されています。
lesson-solution-fails = 解答例が目標を満たしていません。{ $why }
lesson-solution-out-of-reach = 解答例が「controls」と「edit」にないものを変更しています。
lesson-wanted-flag = 「{ $name }」にはtrueかfalseを書きます。
lesson-bad-link = リンクはhttps://かhttp://で始めます。「{ $address }」は違います。
lesson-bad-range = 「{ $name }」には"2 to 8"のような範囲を書きます。「{ $value }」は使えません。
lesson-too-many-hints = ヒントは1ステップに{ $most }個までです。
lesson-marker-needs-road = マーカーは、物体が道を進むシーンでだけ使えます。
lesson-out-of-range = この範囲では正解に届きません。
lesson-cannot-sketch = このレーンは動かないか、変化が速すぎて描けません。
lesson-with-seed = シード{ $seed }のとき：{ $mistake }
cli-usage = { $why }。timestep-lab --help を参照してください。
cli-unknown-command = コマンド「{ $word }」はありません。run、sweep、print、diagnose、check、guide、grades、answers、list があり、設定は KEY=VALUE と書きます。
cli-no-engine = --as と { $options } のいずれかでエンジンを指定してください。
cli-gif-to-terminal = GIF はテキストではありません。> figure.gif のようにファイルへ出力してください。
cli-no-picture = 画像を描けませんでした。
cli-no-answers = 回答ファイルがありません。
cli-grades-legend = 1問につき1文字：+ 正解、x 不正解、t 記述、. 未解答。
cli-no-folder = ガイドを書き出すフォルダーを 1 つ指定してください。
cli-lane-is-formula = レーン「{ $lane }」は式なのでルールがありません。あるのは { $options } です。
cli-no-lesson = レッスンのファイルか、timestep-lab list の ID を指定してください。
cli-lesson-fine = 「{ $title }」に誤りはありません。{ $count }ステップを確認しました。
cli-no-frames = --process、--from、--column、--unit、--values には --frames FILE が必要です。
cli-input-twice = 標準入力を使えるのは --rule と --frames の一方だけです。
cli-doubt = { $question }次のいずれかを加えてください：{ $options }
cli-other-streams = 最もフレームの多いプロセスを使いました。--process で変更できます：{ $options }
cli-from-too-late = --from は { $from } ですが、計測は { $total } しかありません。
cli-cannot-write = 出力を書き込めません：{ $why }
cli-scene = scene={ $id }、レーン：{ $lanes }
column-key = キー
column-default = 初期値
column-label = 意味
column-allowed = 許容値
desktop-no-display = DISPLAY が未設定のため、ウィンドウを開けません。「timestep-lab run」なら画面なしで結果を表示します。
desktop-no-window = ウィンドウを開けませんでした（{ $why }）。画面と OpenGL が必要です。「timestep-lab run」なら画面なしで結果を表示します。
desktop-crashed = Timestep Lab は内部の不具合で停止しました。直前の状態はこのリンクで開けます: { $link }

## Check my script

check-says-moves = { $more } FPS では { $less } FPS の { $times } 倍の距離を動きます。
check-says-turns = { $more } FPS では { $less } FPS の { $times } 倍回転します。
check-says-happens = { $more } FPS では { $name } が { $less } FPS の { $times } 倍の頻度で起こります。
check-says-changes = { $more } FPS では { $name } が { $less } FPS の { $times } 倍変化します。
check-says-values = { $time } 後の { $name } は、30 FPS で { $slow }、144 FPS で { $fast } です。
check-says-means = { $name } の変化は平均で、30 FPS では { $slow }、144 FPS では { $fast } です。
check-says-slightly = ほぼ同じ：30 FPS と 144 FPS での { $name } の差は最大 { $share } です。
check-says-timing = ほぼ同じ：{ $name } のペースは 30 FPS と 144 FPS で同じですが、タイミングが少しずれます。
check-says-same = 30、60、144 FPS で同じ：{ $time } 後の { $name } はどれも約 { $value } です。
check-says-same-on-average = { $name } はランダムで、平均すると 30 FPS と 144 FPS に差は見られません。
check-says-press = キー入力が失われたり、2 回数えられたりします。
check-says-capped = フレームレートの上限は { $cap } FPS なので、影響があるのはそれより遅いマシンだけです。
check-says-capped-low = スクリプトが { $cap } FPS を上限にしているためです。それより遅いマシンは試していません。
check-says-capped-anyway = フレームレートの上限は { $cap } FPS です。
check-says-line = { $others ->
    [0] 原因は{ $line }行目です。
   *[other] 原因は{ $line }行目で、ほかに{ $others }件あります。
    }
check-too-long = このスクリプトは { $size } KB を超えています。動きを扱うクラスだけを貼り付けてください。
check-other-language = { $language } のようですが、この言語は診断できません。動きを扱う行をルールとして書いてください。
check-not-code = コードではないようです。Unity、Godot、pygame、libGDX、JavaScript のスクリプトを貼り付けてください。
check-stop-fuel = { $line }行目の1フレームの処理が多すぎるため、実行を中止しました。無限ループではありませんか？
check-stop-depth = { $line }行目の呼び出しが深すぎるため、実行を中止しました。メソッドが自分自身を呼び続けていませんか？
check-stop-memory = { $line }行目がメモリを使いすぎるため、実行を中止しました。
check-too-much-work = 毎フレームの処理が多すぎて、最後まで実行できません。動きを扱う部分だけを貼り付けてください。
check-rests-on-unseen = { $line }行目は、ここにないコードから { $name } を設定しています。そのコードも貼り付けてください。
check-rests-on-guess = この変化は、ここにないコードの条件を待っています。そのコードも貼り付けてください。
check-motion-unseen = ここには動き続けるものがなく、{ $line }行目がフレームの処理をここにないコードに任せています。そのコードも貼り付けてください。
check-only-unseen = 30 FPS でも 144 FPS でも変化はありませんが、{ $line }行目がここにないコードを呼んでいます。そのコードも貼り付けてください。
check-nothing-changes = 30 FPS でも 144 FPS でも動きやカウントがないため、比べるものがありません。
check-played-idle = キーは押しません。
check-played-hold = { $key }を押し続けます。
check-played-tap = { $key }を1回押します。
check-played-mouse = マウスを一定の速さで動かします。
check-played-other-way = 仮定した条件の1つを逆にします。
check-key-left = 左矢印キー
check-key-right = 右矢印キー
check-key-up = 上矢印キー
check-key-down = 下矢印キー
check-key-space = スペースキー
check-key-mouse0 = マウスの左ボタン
check-key-mouse1 = マウスの右ボタン
check-key-named = 「{ $name }」
check-assumed-value = { $name } は { $value } と仮定します。
check-assumed-condition = { $code } はここでは分からないため、推測します。
check-cause-per-frame-move = 毎フレーム同じ量を足すため、フレームが多いほど大きく動きます。その量にフレームのデルタタイムを掛けてください。
check-cause-per-frame-change = 毎フレーム同じ量を足すため、フレームが多いほど速く変化します。その量にフレームのデルタタイムを掛けてください。
check-cause-whole-number = 整数では毎フレームの変化の小数部分が捨てられ、フレームが短いほど多く失われます。float で保持してください。
check-cause-frame-count = この整数は1フレームに1回変わるため、時間ではなくフレームを数えています。float にして、変化量にフレームのデルタタイムを掛けてください。
check-cause-per-frame-event = これは毎フレーム1回起こります。起こるタイミングは秒単位のタイマーで決めてください。
check-cause-per-frame-chance = 毎フレーム抽選するため、フレームが多いほどよく当たります。1秒あたりの確率にフレームのデルタタイムを掛けてください。
check-cause-force-in-update = 毎フレーム力を加えるため、次の物理ステップまで力が積み重なります。固定ステップで加えるか、力にフレームのデルタタイムを掛けてください。
check-cause-lerp-share = 毎フレーム差を同じ割合だけ縮めるため、フレームが多いほど早く縮まります。残る割合を経過時間で累乗してください。
check-cause-per-frame-damping = 毎フレーム同じ係数を掛けています。係数を経過時間で累乗してください。
check-cause-mouse-delta = マウスの移動量はすでにこのフレームの分です。デルタタイムを掛けると速いマシンほど小さくなるため、外してください。
check-cause-velocity-delta = 速度は1秒あたりの量で、時間はエンジンが掛けます。デルタタイムを外してください。
check-cause-impulse-delta = 1回の衝撃の強さはフレームの長さと無関係です。デルタタイムを外してください。
check-cause-delta-twice = デルタタイムが1回だけ必要な量、または不要な量に掛けられています。ここでは外してください。
check-cause-needless-delta = この量はフレームごとに積算されないため、デルタタイムを掛けると速いマシンほど小さくなります。外してください。
check-cause-fixed-delta-in-update = 毎フレーム実行されるのに、固定ステップの長さを使っています。フレームのデルタタイムを使ってください。
check-cause-mouse-in-fixed-step = マウスの移動量は1フレーム分ですが、そのフレームの固定ステップは0回のことも複数回のこともあります。毎フレーム1回使うか、固定ステップが使うまで足し合わせてください。
check-cause-press-in-fixed-step = 押下は1フレームだけ続きますが、そのフレームの固定ステップは0回のことも複数回のこともあります。押下は毎フレーム記録し、固定ステップで記録を消してください。
check-cause-press-overwritten = この押下は、固定ステップが読む前に次のフレームで上書きされたり、2つのステップに読まれたりします。ここでは設定だけを行い、固定ステップで消してください。
check-cause-timer-overshoot = 待ち時間はフレームの区切りで終わり、超えた時間は捨てられます。余りが残るよう、タイマーから周期を引いてください。
check-cause-lerp-delta = k × デルタタイムという割合は近似です。厳密な割合は 1 − exp(−k × デルタタイム) です。
check-cause-step-error = 速度はフレームの間に変わりますが、ここでは1つの速度で通しています。前後の速度の平均を使うか、固定ステップで動かしてください。
check-cause-other = マシン間の差はここで最初に生じます。この変化を経過時間に基づかせるか、固定ステップで行ってください。
check-fix-same = 確認済み：この修正で { $name } は 30 FPS と 144 FPS で同じになります。
check-fix-slightly = 確認済み：この修正で 30 FPS と 144 FPS での { $name } の差はわずかになります。
check-assumed-world-step = ワールドは別のファイルで進められます。各フレームの長さずつ進むと仮定します。
check-assumed-fixed-steps = 更新は固定ステップで、どのマシンでも 1 秒に 60 回実行されると仮定します。
check-assumed-box2d-body = ボディの質量は 1 kg で、開始時の高さに平らな地面があるとします。
check-cli-no-path = 診断するスクリプトかフォルダーを指定してください。標準入力なら - です。
check-cli-input-twice = 標準入力は1回しか読めません。
check-cli-fix-one-file = --fix はスクリプトを1つ出力するため、ファイル1つか - を指定します。--format は使えません。
check-cli-empty-folder = { $name } には、隠しフォルダーと自動生成フォルダー以外にスクリプト（{ $endings }）がありません。
check-cli-not-text = { $name } はテキストファイルではありません。
check-cli-too-long = { $name } はスクリプトの上限 { $limit } KB を超えています。
check-cli-unchanged = { $name } は修正されていません。{ $why }
check-cli-partly-fixed = { $name } は一部だけ修正されました。{ $why }
check-cli-cause = 原因
check-cli-fix = 修正
check-cli-assumed = 仮定
check-cli-summary = スクリプト：{ $count }。依存：{ $depends }、わずか：{ $slightly }、同じ：{ $same }、不明：{ $unknown }、未読：{ $unread }。
check-unity-frame-cap = スクリプトはフレームレートを指定していますが、遅いマシンでは届かないことがあるため、すべてのレートを試しました。
check-unity-body-on-ground = ボディは摩擦のない平らな地面から始まります。スクリプトに指定がなければ、質量は 1 kg で減衰はありません。
check-unity-body-afloat = ボディに重力は働きません。スクリプトに指定がなければ、質量は 1 kg で減衰はありません。
check-unity-controller = キャラクターは平らな地面から始まります。スクリプトで設定しなければ、Min Move Distance は Unity の初期値 0.001 です。
check-unity-ground = ここでは地面を探します。地面は平らで、オブジェクトの開始位置の下にあります。
check-unity-mouse-action = アクション { $action } は、スティックではなくマウスの動きに割り当てられているとします。
check-unity-each-frame = { $method } は毎フレーム1回呼ばれるとします。
check-unity-called-once = { $method } は、スクリプトの外から1回呼ばれるとします。
check-unity-curve = カーブは 0 から 1 への直線とします。
check-played-call = ゲームのほかの部分に代わって、{ $name } を1回呼びます。
check-played-toggle = ゲームのほかの部分に代わって、{ $name } を1回切り替えます。
check-played-set = ゲームのほかの部分に代わって、{ $name } を { $value } に設定します。
check-played-fill = ゲームのほかの部分に代わって、{ $name } に要素を1つ追加します。
check-played-forced = { $line } 行目の条件が、ゲームでありうるように逆になります。
check-played-wheel = マウスホイールを 1 回動かします。
check-cause-per-frame-whole-move = 毎フレーム同じ整数を足すため、フレームが多いほど大きく動きます。位置を float で保持し、その量にフレームのデルタタイムを掛けてください。
check-cause-step-per-frame = 毎フレーム物理を1ステップ進めています。フレームのデルタタイムを積算し、1ステップの長さがたまるごとに固定ステップを1回進めてください。

## What Godot's host assumes

check-godot-spared = シーンは仮のものなので、ノードを解放する条件は逆の結果になるとします。
check-godot-each-step = { $method } は固定ステップごとに1回呼ばれるとします。
check-godot-body-afloat = ボディに重力は働きません。スクリプトに指定がなければ、質量は 1 kg で減衰は Godot の既定値です。
check-godot-body-on-ground = ボディは摩擦のない平らな地面から始まります。スクリプトに指定がなければ、質量は 1 kg で減衰は Godot の既定値です。

check-phaser-old-body = Phaser 2 のボディは省きます。バージョン 2.4.7 からは、game.forceSingleUpdate が false でなければ 60 FPS 未満で遅くなります。
