"""Gradient steps on a buffer of recent lessons."""

import torch
from torch import Tensor

from sheshbesh.bot.outcomes import POINTS

from .checkpoint import Settings
from .gpu import Background
from .losses import disagreement, divergence, misranking
from .model import Nets, fast_dtype
from .selfplay import CANDIDATES, Lessons

# The pruner is small, and needs few rankings.
BOARDS_PER_RANKING = 16
# Gradients would vanish in float16. Neither optimiser minds their scale.
_LOSS_SCALE = 1024
_MOMENTUM = 0.95
_WEIGHT_DECAY = 0.03


class Learner:
    def __init__(self, nets: Nets, settings: Settings) -> None:
        self._nets, self._has_mentor, self._batch = nets, bool(settings.mentor), settings.batch
        self._rankings = -(-settings.batch // (CANDIDATES if settings.mentor else BOARDS_PER_RANKING))
        self._buffer_turns = settings.buffer_turns
        self._buffer: list[Tensor] = []
        self._turns = 0

        device = nets.features.device
        self._background = Background(self._step) if device.type == "cuda" else None
        self._measure = torch.compile(self._losses, dynamic=False) if self._background else self._losses
        self._dtype = fast_dtype(device)
        self._points = torch.tensor(POINTS, device=device)
        self._rate = torch.zeros((), device=device)
        self._filled = torch.zeros((), dtype=torch.int64, device=device)
        self._momenta = {
            weights: torch.zeros_like(weights) for weights in (nets.judge.first.weight, nets.judge.squares)
        }
        rest = [parameter for parameter in nets.parameters() if parameter not in self._momenta]
        self._adam = torch.optim.AdamW(rest, self._rate, (0.9, 0.99), fused=True, capturable=device.type == "cuda")
        # Running means of the judge's and the pruner's loss.
        self.losses = torch.zeros(2, device=device)

    def remember(self, lessons: Lessons) -> None:
        if not self._buffer:
            self._buffer = [part.new_zeros(self._buffer_turns, *part.shape) for part in lessons]
        for kept, part in zip(self._buffer, lessons, strict=True):
            kept[self._turns % self._buffer_turns] = part
        self._turns += 1
        self._filled.fill_(min(self._turns, self._buffer_turns))

    def learn(self, steps: int, rate: float) -> None:
        """On a GPU this goes on in the background: call `finish` before touching the nets or the buffer."""
        self._rate.fill_(rate)
        if self._background:
            self._background.start(steps)
        else:
            for _ in range(steps):
                self._step()

    def finish(self) -> None:
        if self._background:
            self._background.finish()

    def _step(self) -> None:
        nets, kept = self._nets, Lessons(*self._buffer)
        candidates, verdicts = self._sample(self._rankings, kept.candidates, kept.verdicts)
        candidates = candidates.flatten(0, 1)
        # A pupil's judge learns each roll's candidates together. Any other learns single boards.
        boards, chances = (
            (candidates, verdicts) if self._has_mentor else self._sample(self._batch, kept.boards, kept.chances)
        )
        losses = self._measure(nets.encode_fully(boards), chances, nets.encode(candidates), verdicts)
        torch.autograd.backward(_LOSS_SCALE * losses.sum())
        self._adam.step()
        for weights, momentum in self._momenta.items():
            self._muon_step(weights, momentum)
        nets.zero_grad()
        self.losses.lerp_(losses.detach(), 0.02)

    def _losses(self, judge_inputs: Tensor, chances: Tensor, pruner_inputs: Tensor, verdicts: Tensor) -> Tensor:
        with torch.autocast(chances.device.type, self._dtype, self._dtype != torch.float32, cache_enabled=False):
            logits, scores = self._nets.judge(judge_inputs), self._nets.pruner(pruner_inputs)
        judge_loss = disagreement(logits, chances, self._points) if self._has_mentor else divergence(logits, chances)
        return torch.stack([judge_loss, misranking(scores, (verdicts * self._points).sum(2))])

    def _sample(self, count: int, *parts: Tensor) -> list[Tensor]:
        picks = torch.randint(1 << 40, (count,), device=self._rate.device) % (self._filled * parts[0].shape[1])
        return [part.flatten(0, 1).index_select(0, picks) for part in parts]

    @torch.no_grad()
    def _muon_step(self, weights: Tensor, momentum: Tensor) -> None:
        """Muon: Nesterov momentum, orthogonalised. torch's own takes neither a batch of matrices nor a tensor rate."""
        assert weights.grad is not None
        momentum.lerp_(weights.grad, 1 - _MOMENTUM)
        ahead = weights.grad.lerp(momentum, _MOMENTUM).view(-1, *weights.shape[-2:])
        update = _orthogonalised(ahead if self._dtype == torch.float32 else ahead.bfloat16()).float().view_as(weights)
        # The factor gives the step the size of Adam's, so that one rate serves both.
        weights.sub_(self._rate * (0.2 * weights.shape[-1] ** 0.5 * update + _WEIGHT_DECAY * weights))


def _orthogonalised(matrices: Tensor) -> Tensor:
    """Five Newton-Schulz iterations bring every singular value near 1."""
    matrices = matrices / (matrices.square().sum((1, 2), keepdim=True).sqrt() + 1e-12)
    for _ in range(5):
        gram = matrices @ matrices.mT
        matrices = matrices.baddbmm(gram.baddbmm(gram, gram, beta=-4.775, alpha=2.0315), matrices, beta=3.4445)
    return matrices
