function [psd, bands, stats, grade] = bearing_survey(raw, fs, cfg)
% Condition indicators of a rolling bearing from one accelerometer record.
n = numel(raw);
t = (0:n - 1) / fs;

% Calibrate and remove the sensor's drift
x = raw * 9.80665 / cfg.sensitivity;
drift = polyfit(t, x, 1);
x = x - polyval(drift, t);

% High-pass filter
[b, a] = highpass2(cfg.cutoff, fs);
x = filter(b, a, x);

% Time-domain indicators
level = sqrt(mean(x.^2));
peak = max(abs(x));
centred = x - mean(x);
m2 = mean(centred.^2);
m4 = mean(centred.^4);
kurt = m4 / m2^2;

% Welch's estimate of the spectrum, with half overlap
width = cfg.segment;
hop = width / 2;
w = 0.5 - 0.5 * cos(2 * pi * (0:width - 1) / width);
count = floor((n - width) / hop) + 1;
total = zeros(1, width);
for s = 1:count
    first = (s - 1) * hop + 1;
    piece = x(first:first + width - 1) .* w;
    X = fft(piece);
    total = total + abs(X).^2;
end
scale = count * fs * sum(w.^2);
psd = total(1:hop + 1) / scale;
psd(2:end - 1) = 2 * psd(2:end - 1);
df = fs / width;
f = (0:hop) * df;

% Level in each band
edges = cfg.edges;
bands = zeros(1, numel(edges) - 1);
for k = 1:numel(bands)
    inside = f >= edges(k) & f < edges(k + 1);
    bands(k) = sqrt(sum(psd(inside)) * df);
end
centroid = sum(f .* psd) / sum(psd);

% Envelope spectrum at the defect frequencies
env = envelope_of(x);
env = env - mean(env);
E = abs(fft(env)) * 2 / n;
fe = (0:n / 2) * fs / n;
defects = defect_rates(cfg.shaft, cfg.balls, cfg.ratio);
tones = interp1(fe, E(1:n / 2 + 1), defects);
[strongest, source] = max(tones);

% Verdict
if kurt > 6 || strongest > level
    grade = 'replace';
elseif kurt > 3.5 || strongest > 0.2 * level
    grade = 'watch';
else
    grade = 'good';
end

stats.rms = level;
stats.crest = peak / level;
stats.kurtosis = kurt;
stats.centroid = centroid;
stats.tones = tones;
stats.source = source;
end

function [b, a] = highpass2(fc, fs)
% Second-order Butterworth section by the bilinear transform.
k = tan(pi * fc / fs);
d = 1 + sqrt(2) * k + k^2;
b = [1, -2, 1] / d;
a = [1, 2 * (k^2 - 1) / d, (1 - sqrt(2) * k + k^2) / d];
end

function env = envelope_of(x)
% Magnitude of the analytic signal; the length must be even.
n = numel(x);
h = zeros(1, n);
h([1, n / 2 + 1]) = 1;
h(2:n / 2) = 2;
env = abs(ifft(fft(x) .* h));
end

function rates = defect_rates(shaft, balls, ratio)
outer = balls / 2 * shaft * (1 - ratio);
inner = balls / 2 * shaft * (1 + ratio);
spin = shaft / (2 * ratio) * (1 - ratio^2);
rates = [outer, inner, spin];
end
