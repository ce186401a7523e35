//! The words of `play`, and of one game, a sum and a count.

use crate::language::messages;

messages! {
    take(multiple, smaller, larger, a, b) {
        en: "Subtract {multiple} × {smaller} from {larger}, leaving {a} and {b}.",
        ko: "{larger}에서 {smaller}의 {multiple}배를 빼서 {a}[과] {b}[을] 남기세요."
    }
    take_on_board(board, multiple, smaller, larger, a, b) {
        en: "Board {board}: subtract {multiple} × {smaller} from {larger}, leaving {a} and {b}.",
        ko: "{board}번 판: {larger}에서 {smaller}의 {multiple}배를 빼서 {a}[과] {b}[을] 남기세요."
    }
    no_move_left() { en: "The game is already over: there is no move.", ko: "이미 끝난 게임이라 뺄 수 없습니다." }
    no_winning_move() { en: "A has no winning move.", ko: "선공(A)에게는 이기는 방법이 없습니다." }
    counted(games, first, second) {
        en: "Games:  {games}\nA wins: {first}\nB wins: {second}\n",
        ko: "전체 게임: {games}\n선공 승리: {first}\n후공 승리: {second}\n"
    }

    take_turns() {
        en: "Subtract a multiple of the smaller number from the larger.",
        ko: "큰 수에서 작은 수의 배수를 빼세요."
    }
    what_to_type() {
        en: "Type the multiple, or hint, why, undo, help or quit.",
        ko: "몇 배를 뺄지 입력하세요. hint(힌트), why(왜), undo(무르기), help(도움말), quit(종료)도 쓸 수 있습니다."
    }
    prompt(game, smaller, larger, multiples) {
        en: "{game}  Subtract which multiple of {smaller} from {larger}? [{multiples}] ",
        ko: "{game}  {larger}에서 {smaller}의 몇 배를 뺄까요? [{multiples}] "
    }
    you_take(multiple, smaller, leaves) {
        en: "You subtract {multiple} × {smaller}, leaving {leaves}.",
        ko: "{smaller}의 {multiple}배를 빼서 {leaves}[이] 되었습니다."
    }
    solver_takes(multiple, smaller, leaves) {
        en: "The solver subtracts {multiple} × {smaller}, leaving {leaves}.",
        ko: "컴퓨터가 {smaller}의 {multiple}배를 빼서 {leaves}[이] 되었습니다."
    }
    not_understood() {
        en: "That is not a whole number or a command.",
        ko: "자연수도 명령도 아닙니다."
    }
    take_something() { en: "You cannot pass: the multiple must be at least 1.", ko: "차례를 넘길 수는 없습니다. 1배 이상 빼야 합니다." }
    too_many(most) {
        en: "That is too large: the largest legal multiple here is {most}.",
        ko: "너무 많이 뺐습니다. 여기서는 {most}배까지만 뺄 수 있습니다."
    }
    winning_hint(multiple, smaller, leaves) {
        en: "Hint: subtract {multiple} × {smaller}, leaving {leaves}, which the solver cannot win.",
        ko: "힌트: {smaller}의 {multiple}배를 빼서 {leaves}[을] 넘기면 컴퓨터는 이길 수 없습니다."
    }
    losing_hint() {
        en: "Hint: no move wins from here against best play.",
        ko: "힌트: 상대가 최적의 전략을 쓰면 여기서 이기는 방법은 없습니다."
    }
    help() {
        en: "a number: subtract that many times the smaller number\nhint: show the best move and the reason\nwhy: explain who wins from here\nundo: take back your last move\nquit: leave the game",
        ko: "숫자: 작은 수의 그 배수만큼 뺍니다\nhint, 힌트: 최적의 선택과 그 이유\nwhy, 왜: 여기서 누가 왜 이기는지\nundo, 무르기: 마지막 차례를 무릅니다\nquit, 종료: 게임을 그만둡니다"
    }
    player_to_move() { en: "the player to move", ko: "지금 차례인 사람" }
    other_player() { en: "the other player", ko: "그 상대" }
    choice_wins(game) {
        en: "At {game} the player to move has a choice, and so wins: one of the two largest moves leaves a losing position.",
        ko: "{game}에서는 차례인 사람에게 선택권이 있으므로 그 사람이 이깁니다. 가장 많이 빼거나 한 번 덜 빼면 둘 중 하나는 상대가 지는 상태입니다."
    }
    every_move_is_forced(game, winner) { en: "From {game} every move is forced, and {winner} wins.", ko: "{game}부터는 끝까지 뺄 방법이 하나뿐이고, {winner}[이] 이깁니다." }
    choice_after_one_move(game, winner, choice) {
        en: "At {game} there is only one move. So {winner} gets the first choice, at {choice}, and wins.",
        ko: "{game}에서는 뺄 방법이 하나뿐입니다. 그러면 {winner}[이] {choice}에서 먼저 선택권을 얻어 이깁니다."
    }
    choice_after_moves(game, count, winner, choice) {
        en: "From {game} the next {count} moves are forced. So {winner} gets the first choice, at {choice}, and wins.",
        ko: "{game}부터 {count}번은 뺄 방법이 하나뿐입니다. 그러면 {winner}[이] {choice}에서 먼저 선택권을 얻어 이깁니다."
    }
    ratio_wins(ratio) {
        en: "The golden ratio agrees: {ratio} is above φ = 1.6180339…, so the player to move wins.",
        ko: "황금비로 보아도 같습니다. 두 수의 비는 {ratio}, 즉 φ = 1.6180339…보다 크므로 차례인 사람이 이깁니다."
    }
    ratio_loses(ratio) {
        en: "The golden ratio agrees: {ratio} is below φ = 1.6180339…, so the player to move loses.",
        ko: "황금비로 보아도 같습니다. 두 수의 비는 {ratio}, 즉 φ = 1.6180339…보다 작으므로 차례인 사람이 집니다."
    }
    can_end_it(game) { en: "At {game} the player to move can end the game, and win.", ko: "{game}에서는 차례인 사람이 게임을 끝내고 이길 수 있습니다." }
    ends_the_game() { en: "That ends the game.", ko: "그러면 게임이 끝납니다." }
    try_again() { en: "Type undo to go back, or press Enter to leave. ", ko: "undo(무르기)를 입력하면 되돌아가고, Enter를 누르면 끝냅니다. " }
    nothing_to_undo() { en: "There is nothing to undo.", ko: "아직 무를 차례가 없습니다." }
    undone() { en: "Your last move was taken back.", ko: "마지막 차례를 물렀습니다." }
    already_over(game) { en: "{game} allows no move: the game is already over.", ko: "{game}에서는 뺄 수 없으므로 이미 끝난 게임입니다." }
    you_win() { en: "You win!", ko: "이겼습니다!" }
    you_lose() { en: "The solver wins.", ko: "컴퓨터가 이겼습니다." }
    slipped(number, game, taken, best, leaves) {
        en: "You could have won until your move {number}, at {game}. You chose the multiple {taken}, but {best} wins by leaving {leaves}.",
        ko: "{number}번째 차례인 {game}에서 승리를 놓쳤습니다. {taken}배 대신 {best}배를 빼서 {leaves}[을] 넘기면 이깁니다."
    }
    never_winnable() {
        en: "You made no mistake: this game was lost from the start.",
        ko: "실수는 없었습니다. 처음부터 지는 게임이었습니다."
    }
    left_unfinished() { en: "The game was not finished.", ko: "게임을 중단합니다." }
}
