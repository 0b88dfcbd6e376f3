#include "cli/output.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "notation/text.hpp"

namespace sambiki {

void print_line(std::string_view line) {
  std::fwrite(line.data(), 1, line.size(), stdout);
  std::fputc('\n', stdout);
}

void print_problem(std::string_view message) {
  std::fflush(stdout);
  std::fputs(("sambiki: " + terminal_safe(message) + "\n").c_str(), stderr);
  std::fflush(stderr);
}

Result<void> flush_output() {
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return {};
  return fail("cannot_write",
              "cannot write to standard output: " + std::generic_category().message(errno));
}

}  // namespace sambiki
