declare module 'zzfx' {
  export const ZZFX: {
    sampleRate: number;
    /** Made when the module loads. */
    audioContext: AudioContext;
    buildSamples(...parameters: number[]): number[];
  };
}
