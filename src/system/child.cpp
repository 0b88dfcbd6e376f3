#include "system/child.hpp"

#include <algorithm>

namespace sambiki {

Child::Answer Child::ask(std::string_view line, std::chrono::milliseconds patience) {
  constexpr const char* kBlank = " \t\r\n";
  const Deadline deadline = std::chrono::steady_clock::now() + patience;
  Fault fault = send(std::string(line) + '\n', deadline);
  std::string heard;
  const auto start = [&] { return std::min(heard.find_first_not_of(kBlank), heard.size()); };
  const auto end = [&] { return std::min(heard.find('\n', start()), heard.size()); };
  while (fault == Fault::none && end() == heard.size()) {
    fault = receive(heard, deadline);
    if (end() > kLongestLine) fault = Fault::too_long;
  }
  if (fault == Fault::none && heard.find_first_not_of(kBlank, end()) != std::string::npos) {
    fault = Fault::unasked;
  }
  sound_ = fault == Fault::none;
  return {fault, heard.substr(start(), end() - start())};
}

}  // namespace sambiki
