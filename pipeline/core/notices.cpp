#include "transcreate/notices.hpp"

#include <algorithm>

namespace transcreate {

void Notices::add(std::string notice) {
  if (std::ranges::find(all_, notice) != all_.end()) return;
  if (listener_) listener_(notice);
  all_.push_back(std::move(notice));
}

}  // namespace transcreate
