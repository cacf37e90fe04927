#include "engine/rules/garbage_queue.hpp"

namespace panelfall {
namespace {

bool queues_before(Piece a, Piece b) {
    if (a.rank() != b.rank()) return a.rank() < b.rank();
    if (a.rank() == Piece::Rank::Chain) return a.earned() < b.earned();
    if (a.rank() == Piece::Rank::Plain && a.width() != b.width()) return a.width() < b.width();
    return a.earned() > b.earned();
}

}  // namespace

void GarbageQueue::push(Piece piece) {
    if (full()) return;
    pieces_.insert(std::upper_bound(pieces_.begin(), pieces_.end(), piece, queues_before), piece);
}

void GarbageQueue::grow(OpenSlab& slab, Frame now) {
    if (slab.rows == 0) {
        if (full()) return;
        ++open_slabs_;
    }
    if (slab.rows < Piece::max_height) ++slab.rows;
    slab.earned = now;
}

void GarbageQueue::close(OpenSlab& slab) {
    if (slab.rows == 0) return;
    --open_slabs_;
    push(Piece::chain(slab.rows, slab.earned));
    slab = {};
}

}  // namespace panelfall
