#include "system/process.hpp"

#include <algorithm>
#include <csignal>
#include <thread>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <pthread/qos.h>
#else
#include <malloc.h>
#include <sched.h>
#include <sys/syscall.h>
#endif

namespace sambiki {

#ifdef __APPLE__

System this_system() { return System::macos; }

int usable_cores() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

void lower_thread_priority(int niceness) {
  if (niceness > 0) pthread_set_qos_class_self_np(QOS_CLASS_DEFAULT, -std::min(niceness, 15));
}

#else

System this_system() { return System::gnu_linux; }

int usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

// On Linux each thread has a priority of its own. Older C libraries have no gettid().
void lower_thread_priority(int niceness) {
  const auto thread = static_cast<id_t>(syscall(SYS_gettid));  // NOLINT(*-vararg)
  setpriority(PRIO_PROCESS, thread, getpriority(PRIO_PROCESS, thread) + niceness);
}

#endif

void keep_heap_tight() {
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, 1 << 20);
  mallopt(M_TRIM_THRESHOLD, 4 << 20);
#endif
}

void return_freed_memory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

std::string system_locale() { return {}; }

void survive_failed_writes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

std::size_t allow_open_files(std::size_t wanted) {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return wanted;
  const rlimit raised{std::clamp<rlim_t>(wanted, files.rlim_cur, files.rlim_max), files.rlim_max};
  return (setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised : files).rlim_cur;
}

void open_browser(const std::string& url) {
  const bool mac = this_system() == System::macos;
  // Without a desktop, xdg-open would start a text browser on our terminal.
  const auto is_set = [](const char* name) { return !environment(name).empty(); };
  if (!mac && !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") && !is_set("BROWSER")) return;

  const pid_t child = fork();
  if (child > 0) std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  if (child != 0) return;

  // The browser must neither keep our port, nor close with the Ctrl+C that stops us. It is opened
  // at the start, when we have few files.
  constexpr int kFewFiles = 256;
  setsid();
  const int nowhere = open("/dev/null", O_RDWR);  // NOLINT(*-vararg)
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(nowhere, stream);
  for (int file = STDERR_FILENO + 1; file < kFewFiles; ++file) close(file);
  for (const char* program : {mac ? "open" : "xdg-open", "sensible-browser"}) {
    execlp(program, program, url.c_str(), static_cast<char*>(nullptr));  // NOLINT(*-vararg)
  }
  _exit(1);
}

}  // namespace sambiki
