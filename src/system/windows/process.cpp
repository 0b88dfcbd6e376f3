#include "system/process.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <thread>

#include <windows.h>
// This needs <windows.h> before it.
#include <shellapi.h>

namespace sambiki {

System this_system() { return System::windows; }

std::string system_locale() {
  std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
  LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), LOCALE_NAME_MAX_LENGTH, 0);
  return std::filesystem::path(name.data()).string();
}

int usable_cores() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

void lower_thread_priority(int niceness) {
  if (niceness == 0) return;
  SetThreadPriority(GetCurrentThread(),
                    niceness < 10 ? THREAD_PRIORITY_BELOW_NORMAL : THREAD_PRIORITY_LOWEST);
}

void keep_heap_tight() {}

void return_freed_memory() {}

void survive_failed_writes() {}

std::size_t allow_open_files(std::size_t wanted) { return wanted; }

void open_browser(const std::string& url) {
  ShellExecuteA(nullptr, "open", url.c_str(), nullptr, nullptr, SW_SHOWNORMAL);
}

}  // namespace sambiki
