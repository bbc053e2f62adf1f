export * from '@statespace/eight-puzzle';
