//! The words of `explain` and its picture.

use crate::language::messages;

messages! {
    verdict(winner, game) {
        en: "{winner} wins {game}.",
        ko: "{game}에서는 {winner}[이] 이깁니다."
    }
    how_to_play() {
        en: "A moves first. A move subtracts a multiple of the smaller number from the larger.",
        ko: "선공(A)과 후공(B)이 번갈아 큰 수에서 작은 수의 배수를 뺍니다."
    }
    terms() {
        en: "The quotient is how many times the smaller number fits in the larger.",
        ko: "몫은 큰 수에 작은 수가 몇 번 들어가는지를 뜻하며, 빼는 방법도 그만큼 있습니다."
    }
    hidden_digits() {
        en: "In a long number, …(n)… stands for n digits left out.",
        ko: "긴 수의 …(n)… 표시는 n자리를 생략했다는 뜻입니다."
    }

    divisions_heading() { en: "The divisions of Euclid's algorithm", ko: "유클리드 호제법의 나눗셈" }
    larger() { en: "larger", ko: "큰 수" }
    smaller() { en: "smaller", ko: "작은 수" }
    quotient() { en: "quotient", ko: "몫" }
    remainder() { en: "remainder", ko: "나머지" }
    turn() { en: "turn", ko: "차례" }
    kind_of_move() { en: "move", ko: "선택권" }
    forced() { en: "forced", ko: "강제" }
    choice() { en: "choice", ko: "선택" }
    finish() { en: "finish", ko: "끝내기" }
    divisions_left_out(count) { en: "… {count} divisions left out …", ko: "… 나눗셈 {count}개 생략 …" }

    control_heading() { en: "1. The first player with a choice controls the game", ko: "1. 먼저 선택권을 얻는 쪽이 이깁니다" }
    one_forced_move() {
        en: "A quotient of 1 allows only one move, so the first move is forced.",
        ko: "몫이 1이면 빼는 방법이 하나뿐이므로 첫 차례에는 선택권이 없습니다."
    }
    forced_moves(count) {
        en: "A quotient of 1 allows only one move, so the first {count} moves are forced.",
        ko: "몫이 1이면 빼는 방법이 하나뿐이므로 처음 {count}번의 차례에는 선택권이 없습니다."
    }
    can_finish(player, game, smaller, larger) {
        en: "At {game} it is {player}'s turn and {smaller} divides {larger}, so {player} makes a zero and wins.",
        ko: "{game}에서 {player}의 차례이고 {larger}[은] {smaller}[으로] 나누어떨어지므로, {player}[이] 0을 만들어 이깁니다."
    }
    has_a_choice(player, opponent, game, end) {
        en: "At {game} the quotient is at least 2, so {player} has a choice. {player} can leave {end} to {opponent}. Or {player} can stop one multiple short, and then {opponent}'s only move leaves {end} to {player}. The player to move at {end} either wins or loses, so {player} picks the side that wins.",
        ko: "{game}에서는 몫이 2 이상이므로 {player}[이] 고를 수 있습니다. 끝까지 빼면 {opponent}[이] {end}[을] 받고, 한 번 덜 빼면 {opponent}[은] 남은 한 번을 뺄 수밖에 없어 {player}[이] {end}[을] 받습니다. 그 상태가 이기는 상태든 지는 상태든 {player}[은] 유리한 쪽을 고르면 됩니다."
    }
    hands_over(player, opponent) {
        en: "Here the player to move loses, so {player} leaves that position to {opponent}.",
        ko: "여기서는 지는 상태이므로 {player}[은] {opponent}에게 넘깁니다."
    }
    keeps(player) {
        en: "Here the player to move wins, so {player} stops one multiple short.",
        ko: "여기서는 이기는 상태이므로 {player}[은] 한 번 덜 뺍니다."
    }

    backward_heading() { en: "2. Work backward through the quotients", ko: "2. 몫을 뒤에서부터 거슬러 올라갑니다" }
    backward_rule() {
        en: "At the last division, the player to move makes a zero and wins. Going backward, a quotient of 2 or more is a win, and a quotient of 1 reverses the result of the next division.",
        ko: "마지막 나눗셈에서 차례인 사람은 0을 만들어 이깁니다. 거슬러 가면서 몫이 2 이상이면 승리이고, 몫이 1이면 바로 뒤의 결과가 뒤집힙니다."
    }
    division() { en: "division", ko: "나눗셈" }
    mover() { en: "player to move", ko: "차례인 쪽" }
    wins() { en: "wins", ko: "승" }
    loses() { en: "loses", ko: "패" }
    backward_win() {
        en: "A moves at division 1, so A wins.",
        ko: "1번 나눗셈은 선공의 차례이고 결과가 승이므로 선공이 이깁니다."
    }
    backward_loss() {
        en: "A moves at division 1 and loses, so B wins.",
        ko: "1번 나눗셈은 선공의 차례이고 결과가 패이므로 후공이 이깁니다."
    }

    ratio_heading() { en: "3. Compare with the golden ratio, φ = 1.6180339…", ko: "3. 황금비 φ = 1.6180339…와 비교합니다" }
    ratio_rule() {
        en: "Call the smaller number a and the larger b. A forced move changes the ratio r = b / a to 1 / (r − 1). Only φ stays the same, because 1 / φ = φ − 1. Every other ratio moves to the other side of φ. From below φ, the only move leads above it. From above φ, some move ends the game or leads below it. So the player to move wins when r > φ. In integers, that is b × (b − a) − a² > 0.",
        ko: "작은 수를 a, 큰 수를 b라 합시다. 선택권 없이 한 번 빼면 비 r = b / a는 1 / (r − 1)이 됩니다. 1 / φ = φ − 1이므로 φ만 제자리에 남고, 다른 비는 φ의 반대편으로 넘어갑니다. φ보다 작으면 크게 만들 수밖에 없고, φ보다 크면 게임을 끝내거나 작게 만들 수 있습니다. 따라서 r > φ이면 차례인 사람이 이기며, 정수로 쓰면 b × (b − a) − a² > 0입니다."
    }
    above_phi(winner) { en: "The ratio is above φ, so {winner} wins.", ko: "비가 φ보다 크므로 {winner}[이] 이깁니다." }
    below_phi(winner) { en: "The ratio is below φ, so {winner} wins.", ko: "비가 φ보다 작으므로 {winner}[이] 이깁니다." }
    decimals_cannot_decide() {
        en: "These decimals are the same as those of φ, so only the test in integers can decide.",
        ko: "보이는 소수 자리까지는 φ와 똑같아서 이것만으로는 가릴 수 없고, 정수로 계산해야 알 수 있습니다."
    }
    equal_numbers(winner) {
        en: "The comparison with φ does not apply when the numbers are equal. {winner} makes a zero at once and wins.",
        ko: "두 수가 같을 때는 φ와 비교하지 않습니다. {winner}[이] 바로 0을 만들어 이깁니다."
    }

    line_heading(winner) { en: "Best play, in which {winner} makes the zero", ko: "최적의 진행: {winner}[이] 0을 만듭니다" }
    moves_left_out(count) { en: "… {count} moves left out …", ko: "… {count}차례 생략 …" }

    taken_by(player) { en: "cut off by {player}", ko: "{player}[이] 가져감" }
    first_choice(player) { en: "the first choice, made by {player}", ko: "첫 선택 ({player})" }
    first_finish(player) { en: "no earlier choice: {player} finishes", ko: "선택 없이 {player}[이] 끝냄" }
    squares_caption() {
        en: "Each move cuts off squares. A square shows its move number, its player and its side length.",
        ko: "차례마다 정사각형을 잘라 냅니다. 몇 번째 차례인지, 누가 잘랐는지, 한 변의 길이를 적었습니다."
    }
    not_to_scale() {
        en: "Not to scale: +n stands for n more squares of the same size.",
        ko: "실제 비율과 다릅니다. +n은 같은 크기의 정사각형 n개를 줄인 것입니다."
    }
    too_small(count) {
        en: "Divisions too small to draw: {count}.",
        ko: "너무 작아 그리지 못한 나눗셈: {count}개."
    }
}
