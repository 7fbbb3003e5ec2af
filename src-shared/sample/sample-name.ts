/** Apart from the campaign itself, which is loaded only when it is made. */
export const SAMPLE_NAME = 'The Bells of Gannet Reach'
