#include "engine/net/checkpoints.hpp"

#include "engine/formats/trace.hpp"

namespace panelfall {

void Checkpoints::note(const Game& game, bool has_ended) {
    // The other side is never more than a few seconds behind.
    constexpr std::size_t most_kept = 16;
    if (game.frame() % frames_per_second != 0 && !has_ended) return;
    std::string state = state_text(game);
    kept_.push_back({{game.frame(), checksum_of_text(state)}, std::move(state)});
    if (kept_.size() > most_kept) kept_.pop_front();
    ended_ = has_ended;
    compare();
}

void Checkpoints::hear(Checkpoint theirs) {
    theirs_ = theirs;
    compare();
}

void Checkpoints::declare_mismatch(Frame frame) {
    if (!mismatch_) mismatch_ = nearest(frame);
}

const Checkpoints::Kept& Checkpoints::nearest(Frame frame) const {
    return *std::find_if(kept_.begin(), kept_.end() - 1,
                         [&](const Kept& kept) { return kept.checkpoint.frame >= frame; });
}

void Checkpoints::compare() {
    if (!theirs_ || theirs_->frame < kept_.front().checkpoint.frame) return;
    const bool still_to_come = !ended_ && theirs_->frame > kept_.back().checkpoint.frame;
    if (!still_to_come && nearest(theirs_->frame).checkpoint != *theirs_)
        declare_mismatch(theirs_->frame);
}

}  // namespace panelfall
