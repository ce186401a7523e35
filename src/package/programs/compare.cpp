// Compares a program's output with the answers as `euclid check` does. Letter case and spacing
// count. Spaces at the end of a line, CRLF, a byte-order mark and blank lines at the end do not.
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

const int ACCEPTED = 42, WRONG_ANSWER = 43;

std::vector<std::string> lines_of(std::istream &text) {
    std::vector<std::string> lines;
    for (std::string line; std::getline(text, line);) {
        if (lines.empty() && line.compare(0, 3, "\xEF\xBB\xBF") == 0) line.erase(0, 3);
        line.erase(line.find_last_not_of(" \t\r\f") + 1);
        lines.push_back(line);
    }
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
    return lines;
}

int main(int, char **arguments) {
    std::ios::sync_with_stdio(false);
    std::ifstream answer_file(arguments[2]);
    const std::vector<std::string> answers = lines_of(answer_file), output = lines_of(std::cin);
    if (output == answers) return ACCEPTED;
    std::size_t same = 0;
    while (same < answers.size() && same < output.size() && answers[same] == output[same]) same++;
    std::ofstream(std::string(arguments[3]) + "/judgemessage.txt") << "Line " << same + 1 << " differs.\n";
    return WRONG_ANSWER;
}
