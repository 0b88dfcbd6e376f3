#pragma once

#include <cstdlib>
#include <fstream>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include <gtest/gtest.h>

namespace sambiki {

/// A golden file is a list of cases: a line that starts with "> ", and then the lines that
/// `answer` gives for the rest of that line. To add a case, add its first line. To take new answers
/// as right, run the test with SAMBIKI_UPDATE_GOLDEN=1 and read the difference.
inline void expect_golden(const std::string& path,
                          const std::function<std::string(const std::string&)>& answer) {
  const std::string file = SAMBIKI_SOURCE_DIR "/" + path;
  std::vector<std::string> cases;
  std::map<std::string, std::string> pinned;
  std::ifstream lines(file);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("> ")) {
      cases.push_back(line.substr(2));
    } else if (!cases.empty()) {
      pinned[cases.back()] += line + "\n";
    }
  }
  ASSERT_FALSE(cases.empty()) << file;

  if (std::getenv("SAMBIKI_UPDATE_GOLDEN") != nullptr) {  // NOLINT(concurrency-mt-unsafe)
    std::ofstream updated(file, std::ios::binary);
    for (const std::string& given : cases) updated << "> " << given << "\n" << answer(given);
    return;
  }
  for (const std::string& given : cases) EXPECT_EQ(answer(given), pinned[given]) << given;
}

}  // namespace sambiki
