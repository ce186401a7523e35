// @ABOUT@
#include <algorithm>
#include <cstdio>
#include <string>

using Number = unsigned long long;
using Wide = unsigned __int128;

// How many moves are legal when the larger number is `quotient` times the smaller.
Number moves_on_a_multiple([[maybe_unused]] Number quotient) { return @MOVES@; }
const bool MISERE = @MISERE@;

Number next() {
    Number number = 0;
    return std::scanf("%llu", &number) == 1 ? number : 0;
}

@METHOD@
@MAIN@
